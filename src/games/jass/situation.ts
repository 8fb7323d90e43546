import { checkCards } from '../../cards/notation.ts';
import { type Pile, sorted } from '../../cards/pile.ts';
import { InputError } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import type { Contract } from './contracts.ts';
import { type JassOptions, settingOf } from './options.ts';
import { JASS_DECK, jass } from './rules.ts';
import { type JassView, newRound } from './state.ts';
import { SEATS, TRICKS } from './tricks.ts';

/** What someone at a real table can type in. Without a contract, it is their turn to call. */
export interface Situation {
  readonly hand: Pile;
  readonly contract?: Contract | undefined;
  readonly trick?: Pile | undefined;
  readonly pushed?: boolean;
}

const words = {
  toCall: (count: number): Text =>
    text(
      `choosing a contract takes a hand of 9 cards, not ${count}`,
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
      `ein Stich hat vor deiner Karte höchstens 3, nicht ${count}`,
    ),
  noContract: text(
    'a trick needs a contract',
    "un pli suppose un contrat : indiquez l'atout",
    'zu einem Stich gehört ein Trumpf',
  ),
  notPlayed: (contract: Contract, rules: string): Text =>
    text(
      `the ${rules} rules have no ${contract}`,
      `les règles ${rules} ne connaissent pas ${contract}`,
      `die Regeln ${rules} kennen kein ${contract}`,
    ),
};

function fault({ hand, contract, trick = [] }: Situation, options: JassOptions): Text | undefined {
  if (!contract) {
    if (trick.length > 0) return words.noContract;
    return hand.length === TRICKS ? undefined : words.toCall(hand.length);
  }
  if (hand.length < 1 || hand.length > TRICKS) return words.toPlay(hand.length);
  if (trick.length >= SEATS) return words.fullTrick(trick.length);
  const allowed = settingOf(options).contracts.includes(contract);
  return allowed ? undefined : words.notPlayed(contract, options.rules);
}

/** A situation as a view, in which seat 0 leads and nothing is known of earlier tricks. */
export function viewOf(situation: Situation, options?: Partial<JassOptions>): JassView {
  const { hand, contract, trick = [], pushed = false } = situation;
  const table = jass.view(jass.start(options));
  checkCards([...hand, ...trick], JASS_DECK);
  const cause = fault(situation, table.options);
  if (cause) throw new InputError(cause);
  return {
    ...table,
    phase: contract ? 'playing' : 'calling',
    round: { ...newRound(0), pushed, contract, trick: { leader: 0, cards: trick } },
    seat: contract ? trick.length : pushed ? 2 : 0,
    hand: sorted(hand),
    handSizes: table.handSizes.map((_, seat) => hand.length - (seat < trick.length ? 1 : 0)),
  };
}
