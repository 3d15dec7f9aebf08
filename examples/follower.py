"""Races in Warren's mazes by keeping its right hand on the wall.

    python3 follower.py follower@play.example -p 2222 bot friday

The arguments are those of ssh, and docs/programs.md explains the messages.
Fog is no trouble, since the walls beside you always show. Carrots are: their
mazes have loops, so following one wall may never lead to them.
"""

import json
import subprocess
import sys
from typing import IO

CLOCKWISE = "URDL"
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def next_step(rows: list[str], row: int, col: int, facing: str) -> str:
    """Turns right if it can, or else goes ahead, left or back."""
    for quarter_turns in (1, 0, 3, 2):
        way = CLOCKWISE[(CLOCKWISE.index(facing) + quarter_turns) % 4]
        down, right = STEPS[way]
        # Cells are at the odd rows and columns, with walls or gaps between them.
        if rows[2 * row + 1 + down][2 * col + 1 + right] != "#":
            return way
    raise ValueError("this cell has four walls")


def play(messages: IO[str], moves: IO[str]) -> None:
    """Answers the server's messages until it hangs up."""
    rows: list[str] = []
    facing = "R"
    for line in messages:
        message = json.loads(line)
        match message["type"]:
            case "seated":
                print(f"seated in {message['room']} as {message['name']}", flush=True)
            case "start" if message["game"] != "maze":
                print("this round is not a maze, so I wait", file=sys.stderr)
            case "start" | "moved" if not message.get("done"):
                rows = message.get("rows", rows)  # sent only when they change
                at = message["at"]
                facing = next_step(rows, at["row"], at["col"], facing)
                print(facing, file=moves, flush=True)
            case "result":
                time = f"{message['ms']} ms" if "ms" in message else "no finish"
                print(f"round {message['round']}: rank {message['rank']}, {time}", flush=True)
                if message.get("last"):
                    print("q", file=moves, flush=True)
            case "error":
                print(f"the server says: {message['message']}", file=sys.stderr)


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit("usage: follower.py NAME@HOST -p PORT bot ROOM")

    command = ["ssh", "-T", *sys.argv[1:]]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as ssh:
        assert ssh.stdin and ssh.stdout
        play(ssh.stdout, ssh.stdin)
    return ssh.returncode


if __name__ == "__main__":
    sys.exit(main())
