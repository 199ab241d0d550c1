import type { JSX } from "preact";

/** Each `drawing` is two paths in a 96 × 56 box: outlines, and what is lit. */
const WAYS = [
  {
    title: "Round the TV",
    text:
      "Everyone scans the code, and their phone is a controller. Play one game, or a whole cup.",
    action: "Start a party",
    path: "party",
    drawing: [
      "M22 3h52v32H22zM40 41h16M5 30h11v22H5zM80 30h11v22H80z",
      "M28 9h40v20H28zM9 38h3v6H9zM84 38h3v6h-3z",
    ],
  },
  {
    title: "By link",
    text: "Send a link or a four-letter code. Bots fill the empty seats, and anyone can watch.",
    action: "Make a room",
    path: "host",
    drawing: [
      "M8 18h36v24H8zM3 48h46M72 14h20v36H72zM38 9q18-12 32-1",
      "M14 24h24v12H14zM78 22h8v20h-8z",
    ],
  },
  {
    title: "Against the world",
    text: "Meet someone near your rating and climb the boards. Every match leaves a replay.",
    action: "Find a match",
    path: "quick",
    drawing: ["M12 52V34h24V24h24v16h24v12z", "m48 2 3 6 6 1-5 4 2 6-6-3-6 3 2-6-5-4 6-1z"],
  },
];

/** The three ways to play with other people. Each starts with `game`. */
export function WaysToPlay({ game }: { game: string }): JSX.Element {
  return (
    <section class="together">
      <h2>Better together</h2>
      {WAYS.map(({ title, text, action, path, drawing: [outlines, lit] }) => (
        <div key={path}>
          <svg viewBox="0 0 96 56" aria-hidden="true">
            <path d={outlines} />
            <path d={lit} class="lit" />
          </svg>
          <h3>{title}</h3>
          <p class="muted">{text}</p>
          <a class="button" href={`/${path}/${game}`}>{action}</a>
        </div>
      ))}
    </section>
  );
}
