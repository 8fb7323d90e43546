import type { Card } from '../../../cards/card.ts';
import { checkCards } from '../../../cards/notation.ts';
import { type Pile, sorted } from '../../../cards/pile.ts';
import { InputError, itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { canBeDealt, knowledgeOf, noDealError } from '../bots/knowledge.ts';
import { type Contract, JASS_DECK } from '../contracts.ts';
import { teamPoints, withCard } from '../round.ts';
import { brokenRule, byTeam, SEATS, seatAfter, TRICKS } from '../tricks.ts';
import { type JassOptions, multiplier, settingOf } from './options.ts';
import { jass } from './rules.ts';
import { declarer, type JassView, newRound, type Round } from './state.ts';

/** What someone at a real table can type in. Without a contract, it is their turn to call. */
export interface Situation {
  readonly hand: Pile;
  readonly contract?: Contract | undefined;
  /** The cards of the earlier tricks, in the order of play. Without them, they count as unknown. */
  readonly played?: Pile | undefined;
  readonly trick?: Pile | undefined;
  readonly pushed?: boolean;
}

const words = {
  toCall: (count: number): Text =>
    text(
      `to choose a contract you need a hand of 9 cards, not ${count}`,
      `pour choisir l'atout, il faut une main de 9 cartes, et non ${count}`,
      `die Trumpfwahl braucht eine Hand mit 9 Karten, nicht ${count}`,
    ),
  toPlay: (count: number): Text =>
    text(
      `a hand has 1 to 9 cards, not ${count}`,
      `une main compte de 1 à 9 cartes, et non ${count}`,
      `eine Hand hat 1 bis 9 Karten, nicht ${count}`,
    ),
  fullTrick: (count: number): Text =>
    text(
      `a trick has at most 3 cards before yours, not ${count}`,
      `un pli compte au plus 3 cartes avant la vôtre, et non ${count}`,
      `vor deiner Karte liegen höchstens 3 Karten im Stich, nicht ${count}`,
    ),
  notAllTricks: (held: number, count: number): Text =>
    text(
      `with ${held} cards in hand, the earlier tricks must have ${SEATS * (TRICKS - held)} cards, not ${count}`,
      `avec ${held} cartes en main, les plis précédents doivent compter ${SEATS * (TRICKS - held)} cartes, et non ${count}`,
      `bei ${held} Handkarten haben die früheren Stiche ${SEATS * (TRICKS - held)} Karten, nicht ${count}`,
    ),
  revoke: (trick: number, card: Card): Text =>
    text(
      `trick ${trick}: ${card} was played by someone who could have followed suit`,
      `pli ${trick} : ${card} a été joué par quelqu'un qui pouvait fournir`,
      `Stich ${trick}: wer ${card} spielte, hätte angeben können`,
    ),
  noContract: text(
    'once cards have been played, the contract must be given',
    'si des cartes ont été jouées, il faut indiquer le contrat',
    'wenn schon Karten gespielt sind, muss der Trumpf angegeben werden',
  ),
  needsTrumps: (rules: string): Text =>
    text(
      `under the ${rules} rules, there is always a trump suit`,
      `avec les règles ${rules}, il y a toujours un atout`,
      `nach den Regeln ${rules} gibt es immer eine Trumpffarbe`,
    ),
};

function fault(situation: Situation, options: JassOptions): Text | undefined {
  const { hand, contract, played = [], trick = [] } = situation;
  if (!contract) {
    if (played.length + trick.length > 0) return words.noContract;
    return hand.length === TRICKS ? undefined : words.toCall(hand.length);
  }
  if (hand.length < 1 || hand.length > TRICKS) return words.toPlay(hand.length);
  if (trick.length >= SEATS) return words.fullTrick(trick.length);
  if (played.length > 0 && played.length !== SEATS * (TRICKS - hand.length)) {
    return words.notAllTricks(hand.length, played.length);
  }
  const allowed = settingOf(options).contracts.includes(contract);
  return allowed ? undefined : words.needsTrumps(options.rules);
}

/** A round as far as `cards` take it. Nothing is announced, and only the tricks are scored. */
export function roundAfter(start: Round, contract: Contract, cards: Pile): Round {
  const called: Round = { ...start, contract };
  const round = cards.reduce((round, card) => withCard(round, card), called);
  const points = teamPoints(round);
  return {
    ...round,
    tallies: byTeam((team) => ({ ...round.tallies[team], tricks: points[team] })),
  };
}

/** Finds a card that did not follow suit, although its player is later seen to hold that suit. */
function revoke({ round, seat, hand }: JassView, contract: Contract): Text | undefined {
  const tricks = [...round.tricks, round.trick];
  const held = Array.from({ length: SEATS }, (_, other) => (other === seat ? [...hand] : []));
  for (const [index, { leader, cards }] of [...tricks.entries()].reverse()) {
    for (const [turn, card] of cards.entries()) {
      const known = itemAt(held, seatAfter(leader, turn));
      known.push(card);
      const rule = brokenRule(card, known, cards.slice(0, turn), contract);
      // jass-kit allows some under-trumps that the rules forbid, and its players must still get an answer.
      if (rule && rule !== 'under-trump') return words.revoke(index + 1, card);
    }
  }
  return undefined;
}

/** A situation as the view of the seat to move, with seat 0 as forehand. */
export function viewOf(situation: Situation, options?: Partial<JassOptions>): JassView {
  const { hand, contract, played = [], trick = [], pushed = false } = situation;
  const table = jass.view(jass.start(options));
  checkCards([...hand, ...played, ...trick], JASS_DECK);
  const cause = fault(situation, table.options);
  if (cause) throw new InputError(cause);
  const start = { ...newRound(0), pushed };
  const calling: JassView = {
    ...table,
    phase: 'calling',
    round: start,
    seat: declarer(start),
    hand: sorted(hand),
    handSizes: table.handSizes.map(() => TRICKS),
  };
  if (!contract) return calling;

  const round = roundAfter(start, contract, [...played, ...trick]);
  const hasPlayed = trick.map((_, turn) => seatAfter(round.trick.leader, turn));
  const view: JassView = {
    ...calling,
    // Nobody types in what was announced, and silence would be taken for a hand without melds.
    options: { ...table.options, melds: false },
    phase: 'playing',
    scores: byTeam((team) => round.tallies[team].tricks * multiplier(table.options, contract)),
    round,
    seat: seatAfter(round.trick.leader, trick.length),
    handSizes: table.handSizes.map((_, seat) => hand.length - (hasPlayed.includes(seat) ? 1 : 0)),
  };
  const impossible = revoke(view, contract);
  if (impossible) throw new InputError(impossible);
  if (!canBeDealt(knowledgeOf(view), view)) throw noDealError();
  return view;
}
