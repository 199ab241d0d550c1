import type { Server, Socket } from "node:net";

export type Traffic = Record<"bytesRead" | "bytesWritten", number>;

/** Returns a reader of a listener's totals. Sockets keep their own counts, so messages pay nothing. */
export function watchTraffic(listener: Server): (direction: keyof Traffic) => number {
  const open = new Set<Socket>();
  const closed: Traffic = { bytesRead: 0, bytesWritten: 0 };
  listener.on("connection", (socket) => {
    open.add(socket);
    socket.once("close", () => {
      open.delete(socket);
      closed.bytesRead += socket.bytesRead;
      closed.bytesWritten += socket.bytesWritten;
    });
  });
  return (direction) =>
    open.values().reduce((sum, socket) => sum + socket[direction], closed[direction]);
}
