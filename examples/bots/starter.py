"""A bot for any game of Tapis. Try it:  tapis arena connect4 starter.py random"""
import json
import sys


def choose(game, view, moves):
    """Returns one of `moves`. `view` is what your seat can see."""
    if game == "connect4":
        middle = (view["board"]["width"] + 1) / 2
        return min(moves, key=lambda column: abs(int(column) - middle))
    return moves[0]


for line in sys.stdin:
    turn = json.loads(line)
    # Standard output is for the move alone. To debug: print(..., file=sys.stderr)
    print(choose(turn["game"], turn["view"], turn["moves"]), flush=True)
