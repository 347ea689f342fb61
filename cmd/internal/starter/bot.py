#!/usr/bin/env python3
"""An external bot for playtest. It holds at 20 in Pig, and plays any other game at random."""
import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    if turn["game"] == "pig":
        move = "hold" if turn["view"]["turn_total"] >= 20 else "roll"
    else:
        move = random.Random(turn["seed"]).choice(turn["moves"])
    print(json.dumps({"move": move}), flush=True)
