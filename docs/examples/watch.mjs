// Prints what happens in a Tauler room, until its game ends.
//
//   npm install ws
//   node watch.mjs ROOM [ws://127.0.0.1:7878/ws]

import WebSocket from "ws";

/**
 * @typedef {{ name: string | null, score: number }} Seat
 * @typedef {{ type: string, seat?: number, word?: string, dice?: number[], points?: number }} GameEvent
 */

const [room, url = "ws://127.0.0.1:7878/ws"] = process.argv.slice(2);
if (!room) {
  console.error("usage: node watch.mjs ROOM [URL]");
  process.exit(2);
}

/** @param {GameEvent} event @param {Seat[]} seats */
function describe({ type, seat, word, dice, points }, seats) {
  const who = seat === undefined ? "game" : (seats[seat].name ?? `seat ${seat}`);
  const parts = [who, type, word, dice?.join(" "), points === undefined ? "" : `(${points})`];
  return parts.filter(Boolean).join(" ");
}

/** @param {Seat[]} seats */
function scores(seats) {
  return seats.map(({ name, score }) => `${name ?? "(free)"} ${score}`).join(", ");
}

const address = new URL(url);
address.searchParams.set("watch", room);
const socket = new WebSocket(address);
process.exitCode = 1;

socket.on("message", (data) => {
  const frame = JSON.parse(String(data));
  if (frame.type === "error") {
    console.error(frame.message);
    socket.close(1000);
  } else if (frame.type === "snapshot") {
    console.log(`${frame.game} in ${frame.room}: ${scores(frame.view.seats)}`);
  } else if (frame.type === "update") {
    for (const event of frame.events) console.log(describe(event, frame.view.seats));
  }
  if (frame.view?.status === "finished") {
    console.log(`finished: ${scores(frame.view.seats)}`);
    process.exitCode = 0;
    socket.close(1000);
  }
});
socket.on("error", (error) => console.error(`cannot watch at ${url}: ${error.message}`));
socket.on("close", (code, reason) => {
  if (code !== 1000) console.error(`connection closed: ${code} ${reason}`);
});
