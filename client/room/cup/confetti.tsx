import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** Scraps of paper, each with two random numbers for a style sheet to throw it by. */
export function Confetti(
  { count, colours }: { count: number; colours: readonly string[] },
): JSX.Element {
  const scraps = useMemo(() =>
    Array.from({ length: count }, (_, index) => (
      <i
        key={index}
        style={{
          "--a": Math.random(),
          "--b": Math.random(),
          color: colours[index % colours.length],
        }}
      />
    )), []);
  return <span class="confetti" aria-hidden="true">{scraps}</span>;
}
