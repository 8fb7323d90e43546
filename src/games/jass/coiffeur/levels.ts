import type { Pile } from '../../../cards/pile.ts';
import type { Player } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { cardByRule } from '../bots/carding.ts';
import { likelyTricks } from '../bots/hand.ts';
import { levelsOf } from '../bots/levels.ts';
import { type AnyContract, isContract } from '../contracts.ts';
import { teamOf } from '../tricks.ts';
import { openRows, type Row } from './sheet.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  mustChoose,
  type RowCall,
  rowCall,
} from './state.ts';

/** A team's expected points, match included, as a linear function of its chooser's likely tricks. */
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

/** Chooses the row in which the hand beats the usual score by most, or passes if it beats none. */
function rowByRule(view: CoiffeurView): RowCall | 'pass' {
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

const medium: Player<CoiffeurView, CoiffeurMove> = (view) => {
  const { declarer } = view.round;
  return declarer === undefined ? rowByRule(view) : cardByRule(view, declarer);
};

/** The computer players of Coiffeur, by level. */
export const bots = levelsOf<CoiffeurView, CoiffeurMove>(medium, () => import('./search.ts'));
