// Reads from the server over HTTP.

import { h } from "./dom.js";
import { load } from "./storage.js";

const DOWNLOAD_MS = 60_000;

/** @param {string} path */
async function get(path) {
  const key = load("access_key");
  // A header cannot hold every character that a key may have.
  const fitsHeader = key && /^[!-~]+$/.test(key);
  const url = new URL(path, location.origin);
  if (key && !fitsHeader) url.searchParams.set("access_key", key);
  const response = await fetch(url, {
    headers: fitsHeader ? { authorization: `Bearer ${key}` } : {},
  }).catch(() => {
    throw new Error("the server cannot be reached; try again in a moment");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Error(refusal?.message ?? `the server answered ${response.status}`);
}

/** @param {string} path */
export const getJson = async (path) => (await get(path)).json();

/** @param {string} path @param {string} name the file's */
export async function download(path, name) {
  const href = URL.createObjectURL(await (await get(path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
