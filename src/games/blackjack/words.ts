import { isShuffle } from '../../cards/shuffle-move.ts';
import type { Text } from '../../core/text.ts';
import * as casino from './casino/narration.ts';
import { amountOf } from './casino/rules.ts';
import { casinoRulesText } from './casino/rules-text.ts';
import { casinoWords } from './casino/words.ts';
import type { BlackjackOptions } from './options.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import * as simple from './simple/words.ts';

export function rulesText(options: BlackjackOptions): readonly Text[] {
  return options.rules === 'casino' ? casinoRulesText(options) : simple.rulesText();
}

export function moveName(move: BlackjackMove): Text {
  if (isShuffle(move)) return simple.words.shuffled;
  const names: Readonly<Record<string, Text>> = { ...casinoWords.moves, again: simple.words.again };
  return names[move] ?? casinoWords.bet(amountOf(move) ?? 0);
}

/** How the hand on the table ended, once it has. */
export function verdict(view: BlackjackView): Text | undefined {
  return isCasino(view) ? casino.verdict(view) : simple.verdict(view);
}

/** What happened between two consecutive views. */
export function narrate(before: BlackjackView, after: BlackjackView): readonly Text[] {
  if (isCasino(before)) return isCasino(after) ? casino.narrate(before, after) : [];
  return isCasino(after) ? [] : simple.narrate(before, after);
}

/** The same in the terminal and on the web, and in every language. `d` and `s` are the exercise sheet's. */
export const KEYS = {
  draw: 'd',
  stand: 's',
  double: 'x',
  split: 'p',
  surrender: 'r',
  insure: 'i',
  decline: 'n',
  leave: 'l',
} as const;

export type KeyedMove = keyof typeof KEYS;

export function isKeyed(move: unknown): move is KeyedMove {
  return typeof move === 'string' && Object.hasOwn(KEYS, move);
}
