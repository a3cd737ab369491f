// The game on boardgame.io's server, with its store in memory.

import { createRequire } from "node:module";
import { HOST, attend } from "../serving.js";
import { game } from "./game.js";

/** @type {typeof import("boardgame.io/server")} */
const { Origins, Server } = createRequire(import.meta.url)("boardgame.io/server");

// `run` has no setting for the host, but hands its port on to `listen`, which takes both.
const port = /** @type {any} */ ({ host: HOST, port: 0 });
const { appServer } = await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({ port });
await attend(appServer);
