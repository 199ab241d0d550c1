/**
 * Runs in the page, and lists what is wrong with the scene on it: anything clipped, overlapping,
 * under a notch, or too small for a thumb. With `mayScroll`, the scene may run off the bottom.
 */
export function findFaults({ insets = {}, mayScroll = false } = {}) {
  const SLACK_PX = 0.6;
  const faults = [];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const nameOf = (node) => `"${node.closest(".scene-cell").textContent.trim()}"`;
  const inside = (inner, outer, slack = SLACK_PX) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK_PX &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK_PX;

  const safeArea = {
    left: insets.left ?? 0,
    top: insets.top ?? 0,
    right: innerWidth - (insets.right ?? 0),
    bottom: mayScroll ? Infinity : innerHeight - (insets.bottom ?? 0),
  };
  // What lies under the pinned last row comes clear at the end of the scroll.
  if (mayScroll) {
    safeArea.top = -Infinity;
    for (const scroller of all(".scene, .scene-stage")) scroller.scrollTop = scroller.scrollHeight;
  }

  const cells = all(".scene-cell").filter((cell) => cell.dataset.scale !== "cover");
  if (cells.length === 0) faults.push("nothing is drawn");
  cells.forEach((cell, index) => {
    if (!inside(box(cell), safeArea)) faults.push(`${nameOf(cell)} leaves the safe area`);
    if (!inside(box(cell), box(cell.closest(".scene-element")))) {
      faults.push(`${nameOf(cell)} leaves its list`);
    }
    for (const other of cells.slice(index + 1)) {
      if (overlap(box(cell), box(other))) {
        faults.push(`${nameOf(cell)} overlaps ${nameOf(other)}`);
      }
    }

    const words = all(".scene-text, .scene-words > *, .scene-toggle, label > :not(input)", cell);
    for (const part of words.filter(({ textContent }) => textContent !== "")) {
      if (!inside(box(part), box(cell)) || part.scrollWidth > part.clientWidth + 1) {
        faults.push(`the words of ${nameOf(cell)} are clipped`);
      }
      const range = new Range();
      range.selectNodeContents(part);
      const lines = [...range.getClientRects()];
      if (all(".scene-badge", cell).some((one) => lines.some((line) => overlap(line, box(one))))) {
        faults.push(`the badge of ${nameOf(cell)} covers its words`);
      }
      if (!inside(box(range), box(cell), 3)) faults.push(`the words of ${nameOf(cell)} spill`);
    }
  });

  for (const target of all(".scene button, .scene input")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.99) faults.push(`${nameOf(target)} is ${width}×${height} px`);
  }
  for (const picture of all(".scene img")) {
    const { width, height } = box(picture);
    if (picture.naturalWidth === 0) faults.push(`the picture of ${nameOf(picture)} is broken`);
    if (Math.min(width, height) < 20) faults.push(`the picture of ${nameOf(picture)} is squashed`);
  }
  return faults;
}
