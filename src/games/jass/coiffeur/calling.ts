// Which row a sound club player chooses.

import type { Pile } from '../../../cards/pile.ts';
import { sum } from '../../../core/statistics.ts';
import { likelyTricks } from '../bots/hand.ts';
import { type AnyContract, isContract } from '../contracts.ts';
import { teamOf } from '../tricks.ts';
import { openRows, type Row } from './sheet.ts';
import { type CoiffeurView, mustChoose, type RowCall, rowCall } from './state.ts';

/** What a team takes, match included, by the tricks that its chooser holds. */
const POINTS = { base: 48, aTrick: 15 };
/** What a row usually brings, before its multiplier, to a team that can wait for a hand. */
const PAR = { plain: 118, joker: 135 };

function likelyPoints(hand: Pile, contract: AnyContract): number {
  const tricks = isContract(contract)
    ? likelyTricks(hand, contract)
    : 0.7 * sum([likelyTricks(hand, 'obenabe'), likelyTricks(hand, 'undenufe')]);
  return POINTS.base + POINTS.aTrick * tricks;
}

function par({ kind }: Row): number {
  return kind === 'joker' ? PAR.joker : PAR.plain;
}

/** Takes the row in which the hand is furthest above the usual, and passes if it is in none. */
export function rowByRule(view: CoiffeurView): RowCall | 'pass' {
  const { options, sheet, hand, seat = 0 } = view;
  const rated = openRows(options, sheet, teamOf(seat)).flatMap((row) =>
    row.contracts.map((contract) => ({
      call: rowCall(contract, row.multiplier),
      gain: (likelyPoints(hand, contract) - par(row)) * row.multiplier,
    })),
  );
  const best = rated.reduce((best, it) => (it.gain > best.gain ? it : best));
  return best.gain >= 0 || mustChoose(view) ? best.call : 'pass';
}
