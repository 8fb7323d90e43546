import { type Card, deck } from '../../src/cards/card.ts';
import { formatCardMove, stack } from '../../src/cards/shuffle-move.ts';
import type { Participant } from '../../src/core/match.ts';
import { type GameRecord, RECORD_VERSION } from '../../src/core/record.ts';
import { fullShoe } from '../../src/games/blackjack/casino/table.ts';

export const PERSON: Participant = { kind: 'human' };

/** Always plays the leftmost free column, so a test knows its replies. */
export const FIRST_COLUMN: Participant = { kind: 'bot', level: 'first' };

export function connect4Record(
  columns: string,
  players: readonly Participant[] = [PERSON, FIRST_COLUMN],
  size = '7x6',
): GameRecord {
  const moves = [...columns];
  return { version: RECORD_VERSION, game: 'connect4', options: { size }, players, moves };
}

/** A casino table before its first bet, with these cards on top of the shoe. */
export function casinoRecord(top: readonly Card[]): GameRecord {
  const moves = [formatCardMove({ shuffled: stack(fullShoe(6), top) })];
  const options = { rules: 'casino' };
  return { version: RECORD_VERSION, game: 'blackjack', options, players: [PERSON], moves };
}

/** A first hand, about to be drawn from a deck with these cards on top. */
export function blackjackRecord(top: readonly Card[]): GameRecord {
  const moves = [formatCardMove({ shuffled: stack(deck(), top) })];
  return { version: RECORD_VERSION, game: 'blackjack', options: {}, players: [PERSON], moves };
}
