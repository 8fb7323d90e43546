/* Talks to Tapis, and reads the board and the cards, in C and in C++. You need not change this file. */
#pragma once
#include <unistd.h>

#include "json.h"

enum { EMPTY, MINE, THEIRS };
enum { MAX_SIDE = 12 };

typedef struct {
  int width, height;
  int cells[MAX_SIDE][MAX_SIDE];
} Grid;

/* The next line of standard input, which the caller frees, or NULL at the end of the input. */
static inline char *read_line(void) {
  size_t length = 0, room = 4096;
  char *line = (char *)malloc(room);
  while (fgets(line + length, (int)(room - length), stdin)) {
    length += strlen(line + length);
    if (line[length - 1] == '\n') return line;
    line = (char *)realloc(line, room *= 2);
  }
  free(line);
  return NULL;
}

/* Answers each question from Tapis with choose(game, view, moves, count). */
static inline void run(Word (*choose)(const char *, Json, const Word *, int)) {
  /* Only moves may go to standard output, so printf and cout are sent to standard error. */
  FILE *answers = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  for (char *turn; (turn = read_line()); free(turn)) {
    Json listed = json_get(turn, "moves");
    Word *moves = (Word *)malloc(json_size(listed) * sizeof(Word));
    int count = 0;
    for (Json move = json_first(listed); move; move = json_next(move)) moves[count++] = json_word(move);
    Word game = json_word(json_get(turn, "game"));
    Word chosen = choose(game.text, json_get(turn, "view"), moves, count);
    fprintf(answers, "%s\n", chosen.text);
    fflush(answers);
    free(moves);
  }
}

/* The board as cells[row][column], from the bottom left. The move "1" is column 0. */
static inline Grid grid(Json view) {
  Json board = json_get(view, "board");
  const char *mine = json_size(json_get(view, "played")) % 2 == 0 ? "blue" : "red";
  Grid result = {json_number(json_get(board, "width")), json_number(json_get(board, "height")), {{EMPTY}}};
  for (int column = 0; column < result.width; column++) {
    Json disc = json_first(json_at(json_get(board, "columns"), column));
    for (int row = 0; disc; row++, disc = json_next(disc)) {
      result.cells[row][column] = json_is(disc, mine) ? MINE : THEIRS;
    }
  }
  return result;
}

/* A card is its suit and its number: "H1" is the ace of hearts, and "S12" the queen of spades. */
static inline int is_trump(const char *card, const char *contract) {
  const char *suit = card[0] == 'H' ? "hearts" : card[0] == 'D' ? "diamonds" : card[0] == 'S' ? "spades" : "clubs";
  return strcmp(suit, contract) == 0;
}

/* What a card is worth in Jass. */
static inline int card_points(const char *card, const char *contract) {
  int trump = is_trump(card, contract), upwards = strstr(contract, "undenufe") != NULL;
  switch (atoi(card + 1)) {
    case 1: return upwards ? 0 : 11;
    case 6: return upwards ? 11 : 0;
    case 8: return upwards || strstr(contract, "obenabe") ? 8 : 0;
    case 9: return trump ? 14 : 0;
    case 10: return 10;
    case 11: return trump ? 20 : 2;
    case 12: return 3;
    case 13: return 4;
    default: return 0;
  }
}

/* A card's rank in its suit, from 0 to 8. Slalom and Guschti turn with the tricks played. */
static inline int card_strength(const char *card, const char *contract, int tricks) {
  static const int plain_order[] = {6, 7, 8, 9, 10, 11, 12, 13, 1};
  static const int trump_order[] = {6, 7, 8, 10, 12, 13, 1, 9, 11};
  const int *order = is_trump(card, contract) ? trump_order : plain_order;
  int turned = (strstr(contract, "slalom") && tricks % 2 == 1) || (strstr(contract, "guschti") && tricks >= 5);
  int place = 0;
  while (place < 8 && order[place] != atoi(card + 1)) place++;
  return (strstr(contract, "undenufe") != NULL) != turned ? 8 - place : place;
}

/* A hand's total in Blackjack. Only in the casino can an ace count 11. */
static inline int hand_total(Json cards, int casino) {
  int total = 0, has_ace = 0;
  for (Json card = json_first(cards); card; card = json_next(card)) {
    Word name = json_word(card);
    int number = atoi(name.text + 1);
    total += number < 10 ? number : 10;
    has_ace |= number == 1;
  }
  return casino && has_ace && total <= 11 ? total + 10 : total;
}
