"""Has two bots play on a server's word list, and looks the final board's words up in its file."""

import json
import re
import sys
import unicodedata

import websocket

address, name, path, encoding = sys.argv[1:]
socket = websocket.create_connection(address.replace("http", "ws", 1) + "/ws", timeout=60)
options = {"tiles": name, "lexicon": name, "seed": 1}
socket.send(json.dumps({"type": "create", "game": "words", "options": options, "sit": False}))
for level in ["strong", "medium"]:
    socket.send(json.dumps({"type": "add_bot", "level": level}))

view = {}
while view.get("status") != "finished":
    message = json.loads(socket.recv())
    assert message["type"] != "error", message
    view = message.get("view", view)


def bare(text):
    """In capitals, without accents or brackets."""
    return re.sub(r"[\u0300-\u036f\[\]]", "", unicodedata.normalize("NFD", text.upper()))


with open(path, encoding=encoding) as file:
    known = set(bare(file.read()).split())
rows = [re.findall(r"\[.*?\]|.", row) for row in view["board"]]
lines = [*rows, *zip(*rows, strict=True)]
runs = [run.split() for line in lines for run in " ".join(line).split(".")]
words = [bare("".join(run)) for run in runs if len(run) > 1]
assert len(words) > 15 and set(words) <= known, (words, set(words) - known)
print(f"{name}: {len(words)} words on the board, all in the list")
