/** Has a page draw only a few frames a second: WebGL in software leaves no time to read input. */
export function drawSlowly(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 400);
  });
}
