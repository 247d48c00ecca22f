"""Outside engines for the tests. Run as a script, this plays Medium until deal 2, then misbehaves."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

from hearts import bots
from hearts.rules.cards import DECK


def engine(fault, *arguments):
    return "cmd:" + shlex.join([sys.executable, __file__, fault, *map(str, arguments)])


def misbehave(fault, view):
    match fault:
        case "stall":
            Path(sys.argv[2]).write_text(str(os.getpid()))
            time.sleep(600)
        case "crash":
            sys.exit("out of acorns")
        case "illegal":
            return json.dumps({"cards": view["hand"][:2]})
        case "unheld":
            return json.dumps({"cards": [card for card in DECK if card not in view["hand"]][:3]})
        case "chatter":
            return "thinking..."
        case "refuse":
            return json.dumps({"error": "too hard"})
    return None


if __name__ == "__main__":
    for view in map(json.loads, sys.stdin):
        answer = misbehave(sys.argv[1], view) if view["passing"] == "right" else None
        print(answer or json.dumps({"cards": bots.create("medium").choose(view)}), flush=True)
