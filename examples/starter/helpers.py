"""Talks to Tapis, and reads the board and the cards. You need not change this file."""
import json
import sys

EMPTY, MINE, THEIRS = 0, 1, 2

# A card is its suit and its number: "H1" is the ace of hearts, and "S12" the queen of spades.
SUITS = {"H": "hearts", "D": "diamonds", "S": "spades", "C": "clubs"}
PLAIN_ORDER = [6, 7, 8, 9, 10, 11, 12, 13, 1]
TRUMP_ORDER = [6, 7, 8, 10, 12, 13, 1, 9, 11]


def run(choose):
    """Answers each question from Tapis with choose(game, view, moves)."""
    # Only moves may go to standard output, so print() is sent to standard error.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        turn = json.loads(line)
        print(choose(turn["game"], turn["view"], turn["moves"]), file=answers, flush=True)


def grid(view):
    """The board as cells[row][column], from the bottom left. The move "1" is column 0."""
    board = view["board"]
    mine = "blue" if len(view["played"]) % 2 == 0 else "red"
    cells = [[EMPTY] * board["width"] for _ in range(board["height"])]
    for column, discs in enumerate(board["columns"]):
        for row, colour in enumerate(discs):
            cells[row][column] = MINE if colour == mine else THEIRS
    return cells


def is_trump(card, contract):
    return SUITS[card[0]] == contract


def card_points(card, contract):
    """What a card is worth in Jass."""
    number = int(card[1:])
    points = {1: 11, 10: 10, 11: 2, 12: 3, 13: 4}
    if is_trump(card, contract):
        points.update({9: 14, 11: 20})
    elif contract.endswith("obenabe"):
        points.update({8: 8})
    elif contract.endswith("undenufe"):
        points.update({8: 8, 6: 11, 1: 0})
    return points.get(number, 0)


def card_strength(card, contract, tricks=0):
    """A card's rank in its suit, from 0 to 8. Slalom and Guschti turn with the tricks played."""
    turned = (contract.startswith("slalom") and tricks % 2 == 1) or (
        contract.startswith("guschti") and tricks >= 5
    )
    place = (TRUMP_ORDER if is_trump(card, contract) else PLAIN_ORDER).index(int(card[1:]))
    return 8 - place if contract.endswith("undenufe") != turned else place


def hand_total(cards, casino):
    """A hand's total in Blackjack. Only in the casino can an ace count 11."""
    values = [min(int(card[1:]), 10) for card in cards]
    total = sum(values)
    return total + 10 if casino and 1 in values and total <= 11 else total
