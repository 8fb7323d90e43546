"""Runs an unchanged agent of Kaggle's ConnectX as a bot for Puissance 4. `--kaggle` uses it:

    tapis arena connect4 agent.py medium --kaggle

It can also be run as `exec:python3 wrapper.py agent.py`, but then the agent has no overage time.
"""
import json
import os
import sys
import time


class Struct(dict):
    """Agents write both `observation.board` and `observation["board"]`."""

    def __init__(self, **entries):
        super().__init__(entries)
        self.__dict__ = self


def load(path):
    """Runs the file afresh. As on Kaggle, the agent is the last callable that it defines."""
    names = {}
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit(f"{path} defines no function")
    return callables[-1]


def observation_of(turn, overage):
    board = turn["view"]["board"]
    width, height = board["width"], board["height"]
    # Kaggle lists the cells row by row from the top: 0 is empty, and 1 the first player's.
    cells = [0] * (width * height)
    for column, discs in enumerate(board["columns"]):
        for row, colour in enumerate(discs):
            cells[(height - 1 - row) * width + column] = 1 if colour == "blue" else 2
    step = len(turn["view"]["played"])
    return Struct(board=cells, mark=turn["seat"] + 1, step=step, remainingOverageTime=overage)


def configuration_of(turn, path):
    board, seconds = turn["view"]["board"], turn["milliseconds"] / 1000
    return Struct(
        columns=board["width"],
        rows=board["height"],
        inarow=4,
        actTimeout=seconds,
        timeout=seconds,
        agentTimeout=60,
        episodeSteps=1000,
        runTimeout=1200,
        __raw_path__=path,
    )


def main(path, overage_per_game="0"):
    # Whatever the agent prints is its log.
    answers, sys.stdout = sys.stdout, sys.stderr
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    agent, overage, before = load(path), float(overage_per_game), None
    for line in sys.stdin:
        began, turn = time.monotonic(), json.loads(line)
        played = turn["view"]["played"]
        # Within a game, two discs are added between one question and the next.
        if before is not None and (len(played) < 2 or played[:-2] != before):
            agent, overage = load(path), float(overage_per_game)
        before = played
        arguments = [observation_of(turn, overage), configuration_of(turn, path)]
        count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
        print(int(agent(*arguments[:count])) + 1, file=answers, flush=True)
        excess = time.monotonic() - began - turn["milliseconds"] / 1000
        overage = max(0, overage - max(0, excess))


if len(sys.argv) not in (2, 3):
    sys.exit("usage: wrapper.py AGENT.py [OVERAGE_SECONDS]")
main(*sys.argv[1:])
