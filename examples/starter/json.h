/* Reads what Tapis sends, in C and in C++. You need not change this file.
   For example: json_number(json_get(json_at(json_get(round, "tricks"), 0), "winner")) */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The place in the line at which a value starts, or NULL for a value that is not there.
   The line has no spaces between its values, and no escapes in its strings. */
typedef const char *Json;

/* A copy of a short string, such as a card or a move. */
typedef struct {
  char text[32];
} Word;

/* The comma, colon or bracket that follows a value. */
static inline Json json_end(Json value) {
  for (int depth = 0; depth > 0 || !strchr(",:]}", *value); value++) {
    if (*value == '"') value = strchr(value + 1, '"');
    if (*value == '[' || *value == '{') depth++;
    if (*value == ']' || *value == '}') depth--;
  }
  return value;
}

/* The first item of an array. With json_next, it lets a loop visit them all. */
static inline Json json_first(Json array) {
  return array && !strchr("]}", array[1]) ? array + 1 : NULL;
}

static inline Json json_next(Json item) {
  Json end = json_end(item);
  return *end == ',' || *end == ':' ? end + 1 : NULL;
}

static inline Json json_at(Json array, int index) {
  Json item = json_first(array);
  while (item && index-- > 0) item = json_next(item);
  return item;
}

static inline int json_size(Json array) {
  int size = 0;
  for (Json item = json_first(array); item; item = json_next(item)) size++;
  return size;
}

static inline Word json_word(Json string) {
  Word word = {""};
  if (string) sscanf(string, "\"%31[^\"]", word.text);
  return word;
}

static inline int json_is(Json string, const char *text) {
  Word word = json_word(string);
  return strcmp(word.text, text) == 0;
}

static inline int json_number(Json number) { return number ? atoi(number) : 0; }

static inline Json json_get(Json object, const char *key) {
  for (Json name = json_first(object); name; name = json_next(json_next(name))) {
    if (json_is(name, key)) return json_next(name);
  }
  return NULL;
}
