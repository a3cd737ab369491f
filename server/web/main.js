// Starts the page: one connection, and the screen that the address names.

import { Connection } from "./core/connection.js";
import { h } from "./core/dom.js";
import { header } from "./core/header.js";
import { deadEnd, noticeAreas } from "./core/notices.js";
import { route } from "./core/router.js";
import { lobbyScreen } from "./lobby/screen.js";
import { roomScreen } from "./room/screen.js";

const connection = new Connection();
const main = h("main", { tabindex: -1 });
document.body.append(header(connection), main, ...noticeAreas);

route((path, signal) => {
  const room = /^\/rooms\/([^/]+)\/*$/.exec(path)?.[1];
  document.title = "Tauler";
  if (room) main.replaceChildren(roomScreen(connection, room.toUpperCase(), signal));
  else if (path === "/") main.replaceChildren(lobbyScreen(connection, signal));
  else main.replaceChildren(deadEnd("Nothing is here", "A room's address is /rooms/CODE."));
  main.focus({ preventScroll: true });
});
