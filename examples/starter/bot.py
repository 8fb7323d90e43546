"""Your bot. README.md says how to try it and what the helpers do."""
from helpers import EMPTY, MINE, THEIRS, card_points, card_strength, grid, hand_total, is_trump, run


def choose(game, view, moves):
    """Returns one of `moves`. `view` is what your seat can see. Use print() to debug."""
    if game == "connect4":
        return connect4(view, moves)
    if game == "blackjack":
        return blackjack(view, moves)
    return jass(view, moves)


def connect4(view, moves):
    """Plays as near to the middle as it can. It does not look at the discs yet."""
    # cells[row][column] is EMPTY, MINE or THEIRS. Row 0 is the bottom.
    cells = grid(view)
    middle = (len(cells[0]) + 1) / 2
    return min(moves, key=lambda move: abs(int(move) - middle))


def jass(view, moves):
    """Leads its strongest card, and otherwise plays the one with the fewest points."""
    if view["phase"] != "playing":
        return moves[len(moves) // 4]
    contract, tricks = view["round"]["contract"], len(view["round"]["tricks"])
    if not view["round"]["trick"]["cards"]:
        return max(moves, key=lambda card: card_strength(card, contract, tricks))
    return min(moves, key=lambda card: card_points(card, contract))


def blackjack(view, moves):
    """Draws up to 16, as a dealer does."""
    if "draw" not in moves:
        return moves[0]
    casino = "round" in view
    cards = view["round"]["hands"][0]["cards"] if casino else view["player"]
    return "draw" if hand_total(cards, casino) < 17 else "stand"


if __name__ == "__main__":
    run(choose)
