import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/server-process.ts";

const DOCS = join(ROOT, "docs");
const manual = readdirSync(DOCS, { recursive: true })
  .filter((name) => name.endsWith(".md")).map((name) => join(DOCS, name));
const prose = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

const links = [join(ROOT, "README.md"), ...manual].flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => (
    { page, target: path ? resolve(dirname(page), path) : page, anchor }
  ))
);

function anchorsIn(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

test("every link in the manual leads to a file, and to a heading in it", () => {
  const broken = links.filter(({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
  );
  expect(broken).toEqual([]);
});

test("every page of the manual is linked from another", () => {
  const isLinked = (page) => links.some((link) => link.target === page && link.page !== page);
  expect(manual.filter((page) => !isLinked(page))).toEqual([]);
});
