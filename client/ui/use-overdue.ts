import { useEffect, useState } from "preact/hooks";

/** Whether the component that asks has been on show for `seconds`, so that a wait can say more. */
export function useOverdue(seconds: number): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), seconds * 1000);
    return () => clearTimeout(timer);
  }, []);
  return isOverdue;
}
