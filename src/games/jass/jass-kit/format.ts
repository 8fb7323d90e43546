// A round as jass-kit writes it (format V0.2), in logs and in requests to a player.

import * as v from 'valibot';
import { type Card, rankOf, SUIT_LETTERS, suitOf } from '../../../cards/card.ts';
import { rankIndex } from '../../../cards/names.ts';
import { checkCards, parseCard } from '../../../cards/notation.ts';
import type { Pile } from '../../../cards/pile.ts';
import { InputError, itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { type Contract, JASS_DECK } from '../contracts.ts';
import { trickPoints } from '../points.ts';
import type { JassOptions } from '../schieber/options.ts';
import { roundAfter } from '../schieber/situation.ts';
import { type Call, newRound, type Round } from '../schieber/state.ts';
import { SEATS, seatAfter, TRICKS } from '../tricks.ts';
import { words } from './words.ts';

export const KIT_VERSION = 'V0.2';
export const UNSET = -1;

/** jass-kit counts the card points of single rounds, and nothing else. */
export const KIT_RULES = {
  melds: false,
  matchBonus: false,
} as const satisfies Partial<JassOptions>;

const KIT_CONTRACTS: readonly Contract[] = [
  'diamonds',
  'hearts',
  'spades',
  'clubs',
  'obenabe',
  'undenufe',
];
const KIT_PUSH = 10;

export function kitCall(call: Call): number {
  return call === 'push' ? KIT_PUSH : KIT_CONTRACTS.indexOf(call);
}

export function callFromKit(trump: number): Call | undefined {
  return trump === KIT_PUSH ? 'push' : KIT_CONTRACTS[trump];
}

/** `DA`, `H10`, `SJ`. */
export function kitCard(card: Card): string {
  return SUIT_LETTERS[suitOf(card)] + rankIndex(rankOf(card)).en;
}

const CARDS = new Map(JASS_DECK.map((card) => [kitCard(card), card]));

export function cardFromKit(name: string): Card | undefined {
  return CARDS.get(name);
}

/** jass-kit numbers the seats against the order of play. This converts either way. */
export function mirrorSeat(seat: Seat): Seat {
  return (SEATS - seat) % SEATS;
}

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const seat = between(0, SEATS - 1);
const cardName = v.pipe(
  v.string(),
  v.trim(),
  v.toUpperCase(),
  v.check((name) => CARDS.has(name)),
);
const cards = (most: number) => v.optional(v.pipe(v.array(cardName), v.maxLength(most)), []);

const trick = v.object({
  cards: cards(SEATS),
  points: v.optional(v.number()),
  win: v.optional(seat),
  first: seat,
});

const roundSchema = v.object({
  version: v.optional(v.literal(KIT_VERSION)),
  trump: between(UNSET, KIT_CONTRACTS.length - 1),
  dealer: seat,
  currentPlayer: v.optional(between(UNSET, SEATS - 1), UNSET),
  playerView: v.optional(between(UNSET, SEATS - 1)),
  /** 1 if forehand chose, 0 after a push. */
  forehand: between(UNSET, 1),
  tricks: v.pipe(v.array(trick), v.maxLength(TRICKS)),
  player: v.optional(v.pipe(v.array(v.object({ hand: cards(TRICKS) })), v.maxLength(SEATS)), []),
  jassTyp: v.optional(v.pipe(v.string(), v.startsWith('SCHIEBER'))),
});

type KitRound = v.InferOutput<typeof roundSchema>;

/** Checks the shape of a round. `roundFromKit` checks that it could have been played. */
export function parseKitRound(data: unknown): KitRound {
  const result = v.safeParse(roundSchema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new InputError(words.notARound);
  throw new InputError(
    issue.input === undefined ? words.missing(path) : words.badValue(path, issue.input),
  );
}

export function parseKitJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError(words.notJson);
  }
}

export function cardsOf({ tricks, trick }: Round): Pile {
  return [...tricks, trick].flatMap(({ cards }) => cards);
}

/** The tricks of a round as jass-kit writes them, the open one included. */
export function kitTricks({ tricks, trick }: Round, contract: Contract): KitRound['tricks'] {
  const taken = tricks.map(({ leader, cards, winner }, index) => ({
    cards: cards.map(kitCard),
    points: trickPoints(cards, index + 1, contract),
    win: mirrorSeat(winner),
    first: mirrorSeat(leader),
  }));
  const open = { cards: trick.cards.map(kitCard), first: mirrorSeat(trick.leader) };
  return taken.length === TRICKS ? taken : [...taken, open];
}

/** Converts a round, after checking that its leaders, winners and points agree with its cards. */
export function roundFromKit(kit: KitRound): Round {
  const start = { ...newRound(seatAfter(mirrorSeat(kit.dealer))), pushed: kit.forehand === 0 };
  const contract = KIT_CONTRACTS[kit.trump];
  const cards = kit.tricks.flatMap((trick) => trick.cards.map(parseCard));
  if (!contract) {
    if (cards.length > 0) throw new InputError(words.badValue('trump', UNSET));
    if (kit.forehand === 1) throw new InputError(words.badValue('forehand', 1));
    return start;
  }
  if (kit.forehand === UNSET) throw new InputError(words.badValue('forehand', UNSET));
  const short = kit.tricks.slice(0, -1).findIndex((trick) => trick.cards.length < SEATS);
  if (short >= 0) throw new InputError(words.inTrick(short + 1, words.shortTrick));
  checkCards(cards, JASS_DECK);

  const round = roundAfter(start, contract, cards);
  const recounted = kitTricks(round, contract);
  for (const [index, trick] of kit.tricks.entries()) {
    for (const key of ['first', 'win', 'points'] as const) {
      const [found, right] = [trick[key], itemAt(recounted, index)[key]];
      if (found === undefined || right === undefined || found === right) continue;
      throw new InputError(words.inTrick(index + 1, words.mismatch(key, found, right)));
    }
  }
  return round;
}
