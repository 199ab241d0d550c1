import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

/** The path of a program on the PATH. A missing one fails the test, and says how to install it. */
export function findProgram(name, debianPackage) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(
    existsSync,
  );
  if (!found) {
    throw new Error(`${name} is not on the PATH. On Debian: apt-get install ${debianPackage}`);
  }
  return found;
}
