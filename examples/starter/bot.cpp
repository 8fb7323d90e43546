// Your bot. README.md says how to try it and what the helpers do.
#include <algorithm>
#include <string>
#include <vector>

#include "helpers.h"

using Moves = std::vector<std::string>;

// The first of the moves with the highest score.
template <typename Score>
std::string highest(const Moves &moves, Score score) {
  return *std::max_element(moves.begin(), moves.end(),
                           [&](auto &a, auto &b) { return score(a.c_str()) < score(b.c_str()); });
}

// Plays as near to the middle as it can. It does not look at the discs yet.
std::string connect4(Json view, const Moves &moves) {
  // board.cells[row][column] is EMPTY, MINE or THEIRS.
  Grid board = grid(view);
  return highest(moves, [&](auto move) { return -abs(2 * atoi(move) - (board.width + 1)); });
}

// Leads its strongest card, and otherwise plays the one with the fewest points.
std::string jass(Json view, const Moves &moves) {
  if (!json_is(json_get(view, "phase"), "playing")) return moves[moves.size() / 4];
  Json round = json_get(view, "round");
  Word contract = json_word(json_get(round, "contract"));
  int tricks = json_size(json_get(round, "tricks"));
  if (json_size(json_get(json_get(round, "trick"), "cards")) == 0) {
    return highest(moves, [&](auto card) { return card_strength(card, contract.text, tricks); });
  }
  return highest(moves, [&](auto card) { return -card_points(card, contract.text); });
}

// Draws up to 16, as a dealer does.
std::string blackjack(Json view, const Moves &moves) {
  if (moves[0] != "draw") return moves[0];
  Json round = json_get(view, "round");
  Json cards = round ? json_get(json_at(json_get(round, "hands"), 0), "cards") : json_get(view, "player");
  return hand_total(cards, round != nullptr) < 17 ? "draw" : "stand";
}

// Returns one of the moves. `view` is what your seat can see. Use std::cout to debug.
std::string choose(const std::string &game, Json view, const Moves &moves) {
  if (game == "connect4") return connect4(view, moves);
  if (game == "blackjack") return blackjack(view, moves);
  return jass(view, moves);
}

int main() {
  run([](const char *game, Json view, const Word *words, int count) {
    Moves moves;
    for (int i = 0; i < count; i++) moves.push_back(words[i].text);
    Word answer = {""};
    choose(game, view, moves).copy(answer.text, sizeof answer.text - 1);
    return answer;
  });
}
