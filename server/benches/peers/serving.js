// What a peer's server owes the benchmark.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

export const HOST = "127.0.0.1";
/** The collector's own threads need a moment to hand pages back. */
const RELEASE_MS = 100;

/**
 * Prints the address, then collects garbage for each line of input, and exits at its end.
 * @param {import("node:net").Server} server
 */
export async function attend(server) {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`listening on http://${HOST}:${port}`);
  for await (const line of createInterface({ input: process.stdin })) {
    // The second pass frees what the first one's finalizers let go.
    for (let pass = 0; pass < 2; pass++) {
      globalThis.gc?.();
      await sleep(RELEASE_MS);
    }
    console.log(line);
  }
  process.exit();
}
