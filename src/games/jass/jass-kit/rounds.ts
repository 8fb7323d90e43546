import { checkCards, parseCard } from '../../../cards/notation.ts';
import type { Pile } from '../../../cards/pile.ts';
import { InputError, itemAt } from '../../../core/errors.ts';
import type { Contract } from '../contracts.ts';
import { JASS_DECK } from '../contracts.ts';
import { trickPoints } from '../points.ts';
import { roundAfter } from '../schieber/situation.ts';
import { newRound, type Round } from '../schieber/state.ts';
import { SEATS, seatAfter, TRICKS } from '../tricks.ts';
import { KIT_CONTRACTS, type KitRound, kitCard, mirrorSeat, UNSET } from './format.ts';
import { words } from './words.ts';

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

/** What the table has seen of a round, once its leaders, winners and points agree with its cards. */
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
