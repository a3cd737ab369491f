import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium() {
  for (const folder of process.env.PATH.split(delimiter)) {
    for (const name of ["chromium", "chromium-browser", "google-chrome"]) {
      try {
        accessSync(join(folder, name), constants.X_OK);
        return join(folder, name);
      } catch {
        // Not in this folder.
      }
    }
  }
  throw new Error("no Chromium is on PATH; install one, or set CHROMIUM to its path");
}

export default defineConfig({
  testDir: "tests",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, since they only matter when a test fails or the machine is loaded.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      // Under this name the test's server is no secure context, as on a plain local network.
      args: [
        "--disable-gpu",
        "--no-proxy-server",
        "--host-resolver-rules=MAP tauler.test 127.0.0.1",
      ],
    },
  },
});
