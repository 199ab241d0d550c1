/**
 * Finds what a built script uses that a supported browser lacks. A bundle has no types, so it goes
 * by names: globals, their members, and calls of methods that the bundles do not define themselves.
 */

import { type AnyNode, type MemberExpression, parse, type Program } from "acorn";
import { simple } from "acorn-walk";
import { type Gap, gapsIn, gapsInAll, indexOf, MDN, partOf } from "./support.ts";

/** The newest edition whose syntax all supported browsers read. */
const EDITION = 2023;
/** A minifier's own names are no longer than this. */
const MINIFIED_LENGTH = 3;
const GLOBAL_OBJECTS = ["window", "globalThis", "self"];
const INTERFACES_OF_GLOBALS = new Map([
  ["navigator", MDN.api.Navigator],
  ["document", MDN.api.Document],
  ["screen", MDN.api.Screen],
  ["performance", MDN.api.Performance],
  ["crypto", MDN.api.Crypto],
]);
const RETURN_ITERATORS = ["keys", "values", "entries", "matchAll"];

const { builtins } = MDN.javascript;
const METHODS = indexOf([MDN.api, builtins]);

/** Throws if the syntax is too new. */
export function parseScript(code: string): Program {
  return parse(code, { ecmaVersion: EDITION, sourceType: "module" });
}

function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : "";
}

/** The name of the global that this is, with or without `window.` before it. */
function globalName(node: AnyNode): string {
  if (node.type !== "MemberExpression") return nameOf(node);
  return GLOBAL_OBJECTS.includes(globalName(node.object)) ? nameOf(node) : "";
}

function globalFeature(name: string) {
  if (name.length <= MINIFIED_LENGTH && !/^(Map|Set|URL|CSS)$/.test(name)) return undefined;
  return partOf(builtins, name) ?? partOf(MDN.api, name) ?? partOf(MDN.api.Window, name);
}

function memberGaps(node: MemberExpression): Gap[] {
  const [owner, name] = [globalName(node.object), nameOf(node)];
  if (GLOBAL_OBJECTS.includes(owner)) return gapsIn(name, globalFeature(name));
  const whole = INTERFACES_OF_GLOBALS.get(owner) ?? globalFeature(owner);
  return gapsIn(`${owner}.${name}`, partOf(whole, `${name}_static`) ?? partOf(whole, name));
}

function isIterator(node: AnyNode): boolean {
  return node.type === "CallExpression" && node.callee.type === "MemberExpression" &&
    RETURN_ITERATORS.includes(nameOf(node.callee)) && nameOf(node.callee.object) !== "Object";
}

/** The names that a script gives to methods and properties of its own. */
export function namesDefinedIn(script: Program): string[] {
  const names: string[] = [];
  simple(script, {
    MethodDefinition: ({ key }) => names.push(nameOf(key)),
    PropertyDefinition: ({ key }) => names.push(nameOf(key)),
    Property: ({ key }) => names.push(nameOf(key)),
    AssignmentExpression: ({ left }) => names.push(nameOf(left)),
  });
  return names;
}

/** What a script asks for before it uses it: with `typeof`, `in`, `?.` or `??`. */
function namesTestedIn(script: Program): Set<string> {
  const names = new Set<string>();
  simple(script, {
    UnaryExpression: ({ operator, argument }) =>
      operator === "typeof" && names.add(nameOf(argument)),
    BinaryExpression: ({ operator, left }) => operator === "in" && names.add(textOf(left)),
    LogicalExpression: ({ operator, left }) => operator === "??" && names.add(nameOf(left)),
    MemberExpression: ({ optional, object }) => optional && names.add(nameOf(object)),
    CallExpression: ({ optional, callee }) => optional && names.add(nameOf(callee)),
  });
  return names;
}

function textOf(node: AnyNode | undefined): string {
  if (node?.type === "TemplateLiteral") return node.quasis[0].value.raw;
  return node?.type === "Literal" ? String(node.value) : "";
}

export function gapsInScript(script: Program, ownNames: ReadonlySet<string>): Gap[] {
  const gaps: Gap[] = [];
  /** The build turns a pattern that it cannot rewrite into a call, which throws as it runs. */
  function checkPattern(callee: AnyNode, flags: AnyNode | undefined): void {
    if (nameOf(callee) !== "RegExp" || !textOf(flags).includes("v")) return;
    gaps.push(...gapsIn("RegExp's v flag", builtins.RegExp.unicodeSets));
  }
  simple(script, {
    Identifier: ({ name }) => gaps.push(...gapsIn(name, globalFeature(name))),
    MemberExpression: (node) => gaps.push(...memberGaps(node)),
    NewExpression: ({ callee, arguments: [, flags] }) => checkPattern(callee, flags),
    CallExpression({ callee, arguments: [, flags] }) {
      checkPattern(callee, flags);
      if (callee.type !== "MemberExpression" || memberGaps(callee).length > 0) return;
      const name = nameOf(callee);
      if (isIterator(callee.object)) {
        gaps.push(...gapsIn(`Iterator.${name}`, partOf(builtins.Iterator, name)));
      } else if (!ownNames.has(name)) {
        gaps.push(...gapsInAll(`.${name}`, METHODS.get(name)));
      }
    },
  });
  const tested = namesTestedIn(script);
  return gaps.filter(({ feature }) => !feature.split(".").some((name) => name && tested.has(name)));
}
