import { useEffect, useRef, useState } from "preact/hooks";

const POLL_MS = 40;

/** A value that follows from the time, such as a countdown. It redraws only when the value changes. */
export function usePolled<T extends string | number | boolean | null>(read: () => T): T {
  const [value, setValue] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    const poll = setInterval(() => setValue(latest.current()), POLL_MS);
    return () => clearInterval(poll);
  }, []);
  return value;
}
