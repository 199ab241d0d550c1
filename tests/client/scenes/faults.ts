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
  // What is out of sight in a scrolling list, or under a pinned row, comes clear at its end.
  if (mayScroll) {
    safeArea.top = -Infinity;
    for (const scroller of all(".scene, .scene-stage")) scroller.scrollTop = scroller.scrollHeight;
  }

  const cells = all(".scene-cell").filter((cell) => cell.dataset.scale !== "cover");
  if (cells.length === 0) faults.push("nothing is drawn");
  const outlineOf = (cell, other) =>
    box(mayScroll && cell.parentNode !== other.parentNode ? cell.closest(".scene-element") : cell);
  cells.forEach((cell, index) => {
    if (!inside(box(cell), safeArea)) faults.push(`${nameOf(cell)} leaves the safe area`);
    if (!mayScroll && !inside(box(cell), box(cell.closest(".scene-element")))) {
      faults.push(`${nameOf(cell)} leaves its list`);
    }
    for (const other of cells.slice(index + 1)) {
      const [one, two] = [outlineOf(cell, other), outlineOf(other, cell)];
      const shrink = (node, { left, top, right, bottom }) => {
        const bleed = mayScroll && node.tagName === "LI" && cell.parentNode !== other.parentNode;
        const by = bleed ? parseFloat(getComputedStyle(node.parentNode).paddingTop) : 0;
        return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
      };
      if (overlap(shrink(cell, one), shrink(other, two))) {
        faults.push(`${nameOf(cell)} overlaps ${nameOf(other)}`);
      }
    }

    const words = all(".scene-text, .scene-words > *, .scene-toggle, label > :not(input)", cell);
    for (const part of words) {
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
