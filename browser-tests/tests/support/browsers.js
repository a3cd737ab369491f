// Finds the browsers that the machine has.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that `variable` names, or else the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path)
    throw new Error(`${names[0]} is not on PATH; install it, or set ${variable} to its path`);
  return path;
}
