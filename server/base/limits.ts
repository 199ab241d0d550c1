/** What the server refuses beyond. `docs/settings.md` lists them for operators. */
export const LIMITS = {
  /** A socket message, and an HTTP body. */
  messageBytes: 8 * 1024,
  bodyBytes: 64 * 1024,
  /** Eight people at one device, each sending 30 analog samples a second, stay under this. */
  messagesPerSecond: 400,
  /** What a socket may send, averaged over each burst. Play takes under 1 KB a second a seat. */
  socketBytesPerSecond: 32 * 1024,
  socketBurstBytes: 128 * 1024,
  /** A client with more than this waiting for it has stopped reading. */
  unreadBytes: 256 * 1024,
  /** Open or reserved. A full room has 116, and reconnections overlap. */
  socketsPerRoom: 160,
  /** For each server, unless `MAX_ROOMS` says otherwise. */
  rooms: 2000,
  /**
   * Held at once by one address: half of a server's rooms, within these bounds. Each of a class of
   * 40 can have a room, and four more that they have walked away from and that still wait for them.
   */
  roomsPerAddress: { least: 50, most: 200 },
  socketsPerAddress: 400,
  exportsPerAddress: 48,
  /** A page waits 15 s for an answer, and a season's job takes about a fifth of one. */
  jobsPerAddress: 48,
  /** Beyond this many jobs in all, an address may have only one. */
  jobs: 200,
  /** Per address per minute: room for a class of 40 behind one router. */
  requestsPerMinute: 2400,
  newRoomsPerMinute: 120,
  wrongCodesPerMinute: 120,
  wrongTokensPerMinute: 10,
  wrongRecoveryCodesPerMinute: 20,
  /** Per address per hour. A browser that keeps nothing is a new player on each visit. */
  newPlayersPerHour: 1000,
} as const;
