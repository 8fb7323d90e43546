import { type Card, deck, type Rank, rankOf, SUITS, type Suit, suitOf } from '../../cards/card.ts';
import { findSuit } from '../../cards/names.ts';
import type { Pile } from '../../cards/pile.ts';
import { sum } from '../../core/statistics.ts';
import { fold } from '../../core/text.ts';

export const JASS_DECK = deck(36);

/** The card that a move plays, if it plays one. */
export function cardOf(move: unknown): Card | undefined {
  return JASS_DECK.find((card) => card === move);
}

export const CONTRACTS = [...SUITS, 'obenabe', 'undenufe'] as const;
/** A trump suit, or no trumps from the top down or from the bottom up. */
export type Contract = (typeof CONTRACTS)[number];

/** Coiffeur's contracts that switch between top-down and bottom-up, with their first and second direction. */
const ALTERNATING = {
  'slalom-obenabe': ['slalom', 'obenabe', 'undenufe'],
  'slalom-undenufe': ['slalom', 'undenufe', 'obenabe'],
  'guschti-obenabe': ['guschti', 'obenabe', 'undenufe'],
  'guschti-undenufe': ['guschti', 'undenufe', 'obenabe'],
} as const;

/** One of Schieber's six contracts, or Slalom or Guschti with its first direction. */
export type AnyContract = Contract | keyof typeof ALTERNATING;
export const ANY_CONTRACTS = [...CONTRACTS, ...Object.keys(ALTERNATING)] as readonly AnyContract[];

/** Guschti changes direction after this many tricks. */
const GUSCHTI_TURN = 5;

/** The plain contract by which a trick is won. Tricks are counted from 0. */
export function wayOf(contract: AnyContract, trick: number): Contract {
  if (isContract(contract)) return contract;
  const [kind, first, second] = ALTERNATING[contract];
  return (kind === 'slalom' ? trick % 2 === 1 : trick >= GUSCHTI_TURN) ? second : first;
}

/** The plain contract by which the cards count: that of the first trick. */
export function valuesOf(contract: AnyContract): Contract {
  return wayOf(contract, 0);
}

export function isContract(move: unknown): move is Contract {
  return CONTRACTS.some((contract) => contract === move);
}

export function trumpSuit(contract: Contract): Suit | undefined {
  return contract === 'obenabe' || contract === 'undenufe' ? undefined : contract;
}

export function isTrump(card: Card, contract: Contract): boolean {
  return suitOf(card) === contract;
}

interface Scale {
  /** Weakest first. */
  readonly order: readonly Rank[];
  readonly points: Readonly<Partial<Record<Rank, number>>>;
}

const NATURAL: readonly Rank[] = [6, 7, 8, 9, 10, 11, 12, 13, 1];
const PICTURES = { 10: 10, 11: 2, 12: 3, 13: 4 };

const SCALES = {
  trump: { order: [6, 7, 8, 10, 12, 13, 1, 9, 11], points: { ...PICTURES, 1: 11, 9: 14, 11: 20 } },
  side: { order: NATURAL, points: { ...PICTURES, 1: 11 } },
  obenabe: { order: NATURAL, points: { ...PICTURES, 1: 11, 8: 8 } },
  undenufe: { order: NATURAL.toReversed(), points: { ...PICTURES, 6: 11, 8: 8 } },
} as const;

function scaleOf(card: Card, contract: Contract): Scale {
  if (contract === 'obenabe' || contract === 'undenufe') return SCALES[contract];
  return isTrump(card, contract) ? SCALES.trump : SCALES.side;
}

/** A card's rank within its suit under a contract, from 0 for the weakest to 8. */
export function strength(card: Card, contract: Contract): number {
  return scaleOf(card, contract).order.indexOf(rankOf(card));
}

/** What a card is worth under a contract. */
export function cardPoints(card: Card, contract: Contract): number {
  return scaleOf(card, contract).points[rankOf(card)] ?? 0;
}

/** What some cards are worth together under a contract, without melds. */
export function handPoints(cards: Pile, contract: Contract): number {
  return sum(cards.map((card) => cardPoints(card, contract)));
}

const OBENABE = /^(↓|oben?abe|topdown|(de)?hautenbas)$/;
const UNDENUFE = /^(↑|und?en?ufe|bottomup|(de)?basenhaut)$/;

/** The contract that a word names, in any of the three languages. */
export function findContract(typed: string): Contract | undefined {
  const word = fold(typed).replace(/[\s_-]/g, '');
  if (OBENABE.test(word)) return 'obenabe';
  return UNDENUFE.test(word) ? 'undenufe' : findSuit(word);
}

/** Also reads Slalom and Guschti, which are followed by their first direction. */
export function findAnyContract(typed: string): AnyContract | undefined {
  const [, kind, first] = /^(slalom|guschti|gusti)(.*)$/.exec(fold(typed)) ?? [];
  if (first === undefined) return findContract(typed);
  const name = `${kind === 'slalom' ? kind : 'guschti'}-${findContract(first)}`;
  return ANY_CONTRACTS.find((contract) => contract === name);
}
