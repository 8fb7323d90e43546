"""Runs an unchanged agent of Kaggle's ConnectX as a bot for Puissance 4:

    tapis arena connect4 "exec:python3 wrapper.py agent.py" medium --size 7x6
"""
import inspect
import json
import os
import runpy
import sys


class Struct(dict):
    """Agents write both `observation.board` and `observation["board"]`."""

    def __init__(self, **entries):
        super().__init__(entries)
        self.__dict__ = self


def load(path):
    """The function named `agent`, or else, as on Kaggle, the last one in the file."""
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    names = runpy.run_path(path)
    functions = [value for value in names.values() if inspect.isfunction(value)]
    if not functions:
        sys.exit(f"{path} defines no function")
    return names["agent"] if callable(names.get("agent")) else functions[-1]


def arguments(turn):
    board, seconds = turn["view"]["board"], turn["milliseconds"] / 1000
    width, height = board["width"], board["height"]
    # Kaggle lists the cells row by row from the top: 0 is empty, and 1 the first player's.
    cells = [0] * (width * height)
    for column, discs in enumerate(board["columns"]):
        for row, colour in enumerate(discs):
            cells[(height - 1 - row) * width + column] = 1 if colour == "blue" else 2
    step = len(turn["view"]["played"])
    return (
        Struct(board=cells, mark=turn["seat"] + 1, step=step, remainingOverageTime=0),
        Struct(columns=width, rows=height, inarow=4, actTimeout=seconds, timeout=seconds),
    )


if len(sys.argv) != 2:
    sys.exit("usage: wrapper.py AGENT.py")
# Whatever the agent prints is its log.
answers, sys.stdout = sys.stdout, sys.stderr
agent = load(sys.argv[1])
count = len(inspect.signature(agent).parameters)
for line in sys.stdin:
    column = agent(*arguments(json.loads(line))[:count])
    print(int(column) + 1, file=answers, flush=True)
