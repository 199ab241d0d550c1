/** Whether `ui/too-old.css` has put its notice up. Such a browser must not take a seat. */
export function isTooOld(): boolean {
  return getComputedStyle(document.getElementById("too-old")!).display !== "none";
}
