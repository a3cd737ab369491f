// Sounds each move, and the start of the player's turn.

import { sound } from "../core/sound.js";
import { isMove } from "./lines.js";
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function playSounds(room) {
  let wasMyTurn = room.isMyTurn;
  room.onEvents((events) => {
    if (room.isMyTurn && !wasMyTurn) sound("turn");
    else if (isMove(room, { seq: room.seq, events })) sound("move");
    wasMyTurn = room.isMyTurn;
  });
}
