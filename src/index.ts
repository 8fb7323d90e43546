export type { Card, DeckSize, Rank, Suit } from './cards/card.ts';
export { card, compareCards, deck, randomCard, rankOf, SUITS, suitOf } from './cards/card.ts';
export { cardName } from './cards/names.ts';
export { formatPile, parseCard, parseCards } from './cards/notation.ts';
export type { Drawn, Pile } from './cards/pile.ts';
export {
  deal,
  draw,
  drawAll,
  drawRandom,
  insert,
  putOnTop,
  putUnder,
  sorted,
  swap,
  top,
} from './cards/pile.ts';
export type { Shuffle } from './cards/shuffle-move.ts';
export type { ArenaResult, ArenaSettings } from './core/arena.ts';
export { arena } from './core/arena.ts';
export type { Advice, Coach, ReviewedMove, ReviewSettings } from './core/coach.ts';
export { review } from './core/coach.ts';
export { IllegalMoveError, InputError } from './core/errors.ts';
export type { Game, Outcome, Player, Prompt, Seat, Turn } from './core/game.ts';
export { randomPlayer } from './core/game.ts';
export type { Match, Participant, PlaySettings } from './core/match.ts';
export { advance, playMatch, startMatch } from './core/match.ts';
export type { Random } from './core/random.ts';
export { secureRandom, seededRandom, shuffle } from './core/random.ts';
export type { Fault, FaultKind } from './core/rating/faults.ts';
export type { Standing, TournamentResult } from './core/rating/standings.ts';
export type { TournamentSettings } from './core/rating/tournament.ts';
export { tournament } from './core/rating/tournament.ts';
export type { GameRecord } from './core/record.ts';
export { formatRecord, fromRecord, parseRecord, toRecord } from './core/record.ts';
export type { Language, Text } from './core/text.ts';
