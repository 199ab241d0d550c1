/** Finds what a built style sheet uses, outside `@supports`, that a supported browser lacks. */

import { type Container, type Declaration, parse } from "postcss";
import { type Gap, gapsIn, gapsInAll, indexOf, MDN, partOf } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;
/** Functions and units. */
const TYPES = indexOf([types]);
const RELATIVE_COLOUR = /(rgb|hsl|hwb|lab|lch|color)a?\(from /;

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name);
}

/** A browser skips what it cannot read and keeps the line before, unless `var()` makes it wait. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev();
  return before?.type === "decl" && before.prop === declaration.prop &&
    !declaration.value.includes("var(");
}

function declarationGaps({ prop, value }: Declaration): Gap[] {
  const property = partOf(properties, prop);
  const bare = value.replace(/"[^"]*"|url\([^)]*\)|--[\w-]+|#\w+/g, "");
  return [
    ...gapsIn(prop, property, true),
    ...namesIn(bare, /([a-z][a-z-]*)(?![\w(-])/g)
      .flatMap((word) => gapsIn(`${prop}: ${word}`, partOf(property, word), true)),
    ...namesIn(bare, /([a-z][\w-]*)\(/g)
      .flatMap((name) => gapsInAll(`${name}()`, TYPES.get(name), true)),
    ...namesIn(bare, /\d([a-z]+)\b/g)
      .flatMap((unit) => gapsIn(`the unit ${unit}`, partOf(types.length, unit))),
    ...RELATIVE_COLOUR.test(bare) ? gapsIn("rgb(from)", types.color.rgb.relative_syntax) : [],
    // MDN lists it under the longhands alone.
    ...prop.startsWith("place-") && /\bsafe\b/.test(bare)
      ? gapsIn(`${prop}: safe`, properties["align-items"].safe)
      : [],
  ];
}

function selectorGaps(selector: string): Gap[] {
  return [
    ...namesIn(selector, /:([a-z][a-z-]*)/g)
      .flatMap((name) => gapsIn(`:${name}`, partOf(selectors, name), true)),
    ...selector.includes("&") ? gapsIn("nesting", selectors.nesting) : [],
    ...selector.includes(" of ") ? gapsIn(":nth-child(of)", selectors["nth-child"].of_syntax) : [],
  ];
}

function gapsUnder({ nodes = [] }: Container): Gap[] {
  return nodes.flatMap((node) => {
    switch (node.type) {
      case "decl":
        return hasFallback(node) ? [] : declarationGaps(node);
      case "rule":
        return [...selectorGaps(node.selector), ...gapsUnder(node)];
      case "atrule": {
        if (node.name === "supports") return [];
        const rule = partOf(atRules, node.name);
        const queries = namesIn(node.params, /\(([a-z-]+)/g)
          .flatMap((query) => gapsIn(`@${node.name} (${query})`, partOf(rule, query)));
        return [...gapsIn(`@${node.name}`, rule), ...queries, ...gapsUnder(node)];
      }
      case "comment":
        return [];
    }
  });
}

export function gapsInStyles(css: string): Gap[] {
  return gapsUnder(parse(css));
}
