"""A Tauler bot that plays either game, and goes on through a server restart.

pip install websockets
python bot.py dice
"""

import argparse
import asyncio
import json
import sys
import uuid
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Json = dict[str, Any]

WORTH_BANKING = 300


class RefusedError(Exception):
    def __init__(self, reply: Json) -> None:
        super().__init__(reply["message"])
        self.code: str = reply["code"]


class Bot:
    socket: ClientConnection

    def __init__(self, game: str, room: str | None) -> None:
        self.game = game
        self.room = room
        self.token: str | None = None
        self.state: Json = {}  # The snapshot, with each update laid over it.

    async def receive(self) -> Json:
        frame: Json = json.loads(await self.socket.recv())
        if frame["type"] in ("snapshot", "update"):
            self.state |= frame
        return frame

    async def ask(self, request: Json) -> Json:
        """Sends a request, and takes in pushes until its reply comes."""
        while True:
            await self.socket.send(json.dumps(request | {"id": 1}))
            while "id" not in (reply := await self.receive()):
                pass
            if reply["type"] != "error":
                return reply
            if reply["code"] not in ("unavailable", "rate_limited"):
                raise RefusedError(reply)
            await asyncio.sleep(1)

    async def sit_down(self, key: str) -> None:
        """Runs on each connection. The token and the keys make it safe to repeat."""
        welcome = await self.ask({"type": "hello", "name": "Python", "token": self.token})
        self.token = welcome["token"]
        if self.room:
            await self.ask({"type": "join", "room": self.room})
        else:
            options = {"hints": self.game == "words"}
            await self.ask({"type": "create", "game": self.game, "options": options, "key": key})
            await self.ask({"type": "add_bot", "level": "easy", "key": f"{key} bot"})
        print(f"in room {self.state['room']} at seq {self.state['seq']}", flush=True)

    async def choose(self, view: Json, rules: Json) -> Json:
        if self.state["game"] == "words":
            if not rules["hints"]:
                return {"type": "pass"}
            best: Json = (await self.ask({"type": "hint", "limit": 1}))["hints"][0]["request"]
            return best
        if not view["dice"]:
            return {"type": "roll"}
        kept = await self.ask({"type": "preview", "request": {"type": "roll"}})
        opening = 0 if view["opened"][self.state["seat"]] else rules["opening"]
        enough = max(WORTH_BANKING, rules["minimum"], opening)
        return {"type": "bank" if kept["turn_points"] >= enough else "roll"}

    async def play(self) -> None:
        while (view := self.state["view"])["status"] != "finished":
            if view["turn"] != self.state["seat"] or "paused" in view:
                await self.receive()
                continue
            at = self.state["seq"]
            try:
                await self.ask(await self.choose(view, self.state["rules"]) | {"at": at})
            except RefusedError:
                if self.state["seq"] == at:  # Otherwise the game moved on: choose again.
                    raise

    async def run(self, url: str) -> None:
        key = str(uuid.uuid4())
        async for self.socket in connect(url):  # It reconnects, with growing waits.
            try:
                await self.sit_down(key)
                await self.play()
                break
            except ConnectionClosed:
                # The next snapshot shows whether the last move arrived.
                print("connection lost; reconnecting", flush=True)
        await self.socket.close()
        scores = [f"{seat['name']} {seat['score']}" for seat in self.state["view"]["seats"]]
        print("finished:", ", ".join(scores))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays a game on a Tauler server.")
    parser.add_argument("game", choices=["words", "dice"], nargs="?", default="dice")
    parser.add_argument("--url", default="ws://127.0.0.1:7878/ws")
    parser.add_argument("--room", help="join this room instead of making one")
    arguments = parser.parse_args()
    print(f"connecting to {arguments.url}", flush=True)
    try:
        asyncio.run(Bot(arguments.game, arguments.room).run(arguments.url))
    except RefusedError as refusal:
        sys.exit(f"{refusal.code}: {refusal}")
