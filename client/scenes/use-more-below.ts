import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Less than this is only padding. */
const SLACK_PX = 8;

/** Whether an element has more to show below, on scrolling. */
export function useMoreBelow(scroller: RefObject<HTMLElement | null>): boolean {
  const [hasMore, setHasMore] = useState(false);
  // After every render, since the content may have grown.
  useEffect(() => {
    const element = scroller.current!;
    function measure(): void {
      const { scrollHeight, scrollTop, clientHeight } = element;
      setHasMore(scrollHeight - scrollTop - clientHeight > SLACK_PX);
    }
    // It also reports once as it begins.
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  });
  return hasMore;
}
