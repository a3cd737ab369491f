// The load's way into a Colyseus room.

import { Client } from "@colyseus/sdk";

/** @type {import("../table.js").Connect} */
export function connect(url) {
  const client = new Client(url);
  return (bag) => {
    /** @type {string | undefined} */
    let id;
    return async (seat, onView) => {
      const options = { sit: seat !== null };
      const room = await (id === undefined
        ? client.create("words", { ...options, bag })
        : client.joinById(id, options));
      id = room.roomId;
      room.onMessage("refused", (reason) => {
        throw new Error(`a move was refused: ${reason}`);
      });
      room.onStateChange((state) => {
        /** @type {{ score: number, rack?: string }[]} */
        const players = [...state.players];
        onView({
          moves: state.moves,
          scores: players.map(({ score }) => score),
          racks: players.filter(({ rack }) => rack).length,
        });
      });
      return { place: (tiles) => room.send("place", tiles), leave: () => room.leave() };
    };
  };
}
