// The baseline of bench/bataille.ts: the default Bataille as one would first write it in C++.
// It does the simulator's job: shuffle, play, stop an endless game, count lengths and aces.
// Usage: bataille-baseline GAMES
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

struct Pile {
  uint8_t cards[64];
  unsigned top = 0, bottom = 0;

  unsigned size() const { return bottom - top; }
  uint8_t draw() { return cards[top++ % 64]; }
  void putUnder(uint8_t card) { cards[bottom++ % 64] = card; }

  bool operator==(const Pile& other) const {
    if (size() != other.size()) return false;
    for (unsigned i = 0; i < size(); i++)
      if (cards[(top + i) % 64] != other.cards[(other.top + i) % 64]) return false;
    return true;
  }
};

// Returns the number of tricks, or -1 for an endless game.
static int play(Pile& a, Pile& b) {
  Pile earlierA, earlierB;
  int tricks = 0;
  for (int landmark = 512; a.size() && b.size();) {
    uint8_t laidA[32], laidB[32];
    int laid = 0;
    do {
      if (!a.size() || !b.size()) return tricks;
      laidA[laid] = a.draw();
      laidB[laid] = b.draw();
      laid++;
    } while (laidA[laid - 1] == laidB[laid - 1]);
    if (laidA[laid - 1] > laidB[laid - 1]) {
      for (int i = 0; i < laid; i++) a.putUnder(laidA[i]);
      for (int i = 0; i < laid; i++) a.putUnder(laidB[i]);
    } else {
      for (int i = 0; i < laid; i++) b.putUnder(laidB[i]);
      for (int i = 0; i < laid; i++) b.putUnder(laidA[i]);
    }
    if (++tricks > 512 && a == earlierA && b == earlierB) return -1;
    if (tricks == landmark) earlierA = a, earlierB = b, landmark *= 2;
  }
  return tricks;
}

int main(int argc, char** argv) {
  const long games = argc > 1 ? atol(argv[1]) : 1000000;
  std::mt19937 random(1);
  uint8_t deck[32];
  for (int i = 0; i < 32; i++) deck[i] = 7 + i / 4;
  std::vector<long> lengths;
  long winsByAces[5] = {}, ended = 0, total = 0;

  const auto start = std::chrono::steady_clock::now();
  for (long game = 0; game < games; game++) {
    std::shuffle(deck, deck + 32, random);
    Pile a, b;
    for (int i = 0; i < 16; i++) a.putUnder(deck[i]), b.putUnder(deck[16 + i]);
    const int tricks = play(a, b);
    if (tricks < 0) continue;
    if (tricks >= int(lengths.size())) lengths.resize(tricks + 1);
    lengths[tricks]++;
    winsByAces[std::count(deck, deck + 16, 14)] += a.size() > 0;
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  for (size_t tricks = 0; tricks < lengths.size(); tricks++)
    ended += lengths[tricks], total += tricks * lengths[tricks];
  printf("{\"seconds\": %f, \"meanTricks\": %f, \"winsWithFourAces\": %ld}\n", elapsed.count(),
         double(total) / ended, winsByAces[4]);
}
