const CODE_KEY = "fieldhouse.room";

/** Shows the room's own link, to copy or reload. A hidden code is kept for this tab instead. */
export function showRoomAddress(code: string, hidden: boolean): void {
  sessionStorage.setItem(CODE_KEY, code);
  const path = hidden ? "/room" : `/${code}`;
  if (location.pathname + location.search !== path) history.replaceState(null, "", path);
}

export function hiddenCode(): string | null {
  return sessionStorage.getItem(CODE_KEY);
}
