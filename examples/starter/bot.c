/* Your bot. README.md says how to try it and what the helpers do. */
#include "helpers.h"

/* Plays as near to the middle as it can. It does not look at the discs yet. */
static Word connect4(Json view, const Word *moves, int count) {
  /* board.cells[row][column] is EMPTY, MINE or THEIRS. */
  Grid board = grid(view);
  int best = 0, nearest = 2 * board.width;
  for (int i = 0; i < count; i++) {
    int distance = abs(2 * atoi(moves[i].text) - (board.width + 1));
    if (distance < nearest) {
      best = i;
      nearest = distance;
    }
  }
  return moves[best];
}

/* Leads its strongest card, and otherwise plays the one with the fewest points. */
static Word jass(Json view, const Word *moves, int count) {
  if (!json_is(json_get(view, "phase"), "playing")) return moves[count / 4];
  Json round = json_get(view, "round");
  Word contract = json_word(json_get(round, "contract"));
  int tricks = json_size(json_get(round, "tricks"));
  int leads = json_size(json_get(json_get(round, "trick"), "cards")) == 0;
  int best = 0, highest = -100;
  for (int i = 0; i < count; i++) {
    const char *card = moves[i].text;
    int score = leads ? card_strength(card, contract.text, tricks) : -card_points(card, contract.text);
    if (score > highest) {
      best = i;
      highest = score;
    }
  }
  return moves[best];
}

/* Draws up to 16, as a dealer does. */
static Word blackjack(Json view, const Word *moves) {
  Word draw = {"draw"}, stand = {"stand"};
  if (strcmp(moves[0].text, "draw") != 0) return moves[0];
  Json round = json_get(view, "round");
  Json cards = round ? json_get(json_at(json_get(round, "hands"), 0), "cards") : json_get(view, "player");
  return hand_total(cards, round != NULL) < 17 ? draw : stand;
}

/* Returns one of the `count` moves. `view` is what your seat can see. Use printf to debug. */
static Word choose(const char *game, Json view, const Word *moves, int count) {
  if (strcmp(game, "connect4") == 0) return connect4(view, moves, count);
  if (strcmp(game, "blackjack") == 0) return blackjack(view, moves);
  return jass(view, moves, count);
}

int main(void) { run(choose); }
