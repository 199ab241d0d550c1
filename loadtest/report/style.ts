/** The report's style sheet: the arcade's colours on a screen, and ink on paper. */
export const STYLE = `
:root {
  color-scheme: dark;
  --page: #0d1b2a; --card: #15293e; --rule: #24425f; --text: #fff4dc; --muted: #a9bfd3;
  --first: #ffb627; --second: #5cb8f0; --good: #4fd196; --bad: #ff8468;
}
@media print {
  :root {
    color-scheme: light;
    --page: #fff; --card: #f3f6f9; --rule: #d3dde6; --text: #0d1b2a; --muted: #47617a;
    --first: #b36b00; --second: #17699e; --good: #1c7a4d; --bad: #c23616;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 76rem; margin: 0 auto; padding: clamp(1rem, 4vw, 3rem);
  background: var(--page); color: var(--text); font: 1rem/1.45 system-ui, sans-serif;
}
h1, h2, p, dl, dd, ul { margin: 0; padding: 0; }
h1 { margin: .2em 0; font-size: clamp(1.8rem, 5vw, 3rem); line-height: 1.1; }
h2 { margin-bottom: .6rem; font-size: 1.1rem; }
h2 small, dt, th, .muted { color: var(--muted); font-weight: 400; }
header p { max-width: 48rem; }
header b { color: var(--first); }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; margin-top: 1.5rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); gap: 1rem; }
section { padding: 1.1rem 1.25rem; border-radius: .8rem; background: var(--card); break-inside: avoid; }
footer { margin-top: 1.25rem; font-size: .9rem; }
.passed, .failed { padding: .2rem 0 .2rem 1.2rem; text-indent: -1.2rem; }
ul { list-style: none; }
.passed::before { content: "✓ "; color: var(--good); font-weight: 700; }
.failed { color: var(--bad); }
.failed::before { content: "✗ "; font-weight: 700; }
.legend { display: flex; gap: 1rem; color: var(--muted); font-size: .85rem; }
.legend li::before { content: "● "; color: var(--line); }
.line-0 { --line: var(--first); }
.line-1 { --line: var(--second); }
svg { display: block; width: 100%; margin-top: .4rem; overflow: visible; }
text { fill: var(--muted); font-size: 14px; }
text.end { text-anchor: end; }
text.middle { text-anchor: middle; }
text.limit { fill: var(--bad); }
path.limit { stroke: var(--bad); stroke-dasharray: 5 4; }
.grid { stroke: var(--rule); }
.beyond { fill: var(--bad); opacity: .1; }
polyline { fill: none; stroke: var(--line); stroke-width: 2.5; stroke-linejoin: round; }
circle { fill: var(--line); stroke: transparent; stroke-width: 12; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .35rem 1.25rem; font-size: .9rem; }
dd { overflow-wrap: anywhere; }
.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; text-align: right; white-space: nowrap; }
td { border-top: 1px solid var(--rule); }
tr.held { color: var(--first); font-weight: 700; }
tr.over { color: var(--bad); }
`;
