import type { Player } from '../../core/game.ts';
import { pick } from '../../core/random.ts';
import { type Action, type HandShape, shapeOf } from './casino/hand.ts';
import { betOf, highestBet } from './casino/rules.ts';
import { type Decision, decisionOf, openRound } from './casino/state.ts';
import { BET_UNIT, type Table, tableOf } from './casino/table.ts';
import { betAt, doublingRamp } from './counting/options.ts';
import { countAfter, HI_LO } from './counting/systems.ts';
import { type Chart, chartAction, strategyChart } from './odds/chart.ts';
import { seatInsurance, seatOdds, simpleOdds } from './odds/odds.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import { points, score } from './score.ts';

type BlackjackPlayer = Player<BlackjackView, BlackjackMove>;

/** The bets of the `best` level. */
const RAMP = doublingRamp(8);

/**
 * A bot that bets the minimum, never insures, and leaves its casino hands to `decide`. In the simple
 * game it draws below `standsOn`. No bot ever leaves the table: the number of hands ends its game.
 */
function flatBettor(
  standsOn: number,
  decide: (hand: HandShape, decision: Decision, table: Table) => Action,
): BlackjackPlayer {
  return (view, { moves }) => {
    if (view.phase === 'settled') return 'again';
    if (!isCasino(view)) return score(view.player) < standsOn ? 'draw' : 'stand';
    const round = openRound(view);
    if (!round) return betOf(BET_UNIT);
    if (view.phase === 'insuring') return 'decline';
    const decision = decisionOf(round, view.options, moves);
    return decide(shapeOf(decision.cards.map(points)), decision, view.options);
  };
}

function rulesOfThumb({ total, soft, pair }: HandShape, { up, open }: Decision): Action {
  if ((pair === 1 || pair === 8) && open.includes('split')) return 'split';
  if (total === 11 && open.includes('double')) return 'double';
  if (!open.includes('draw')) return 'stand';
  const weakDealer = up >= 2 && up <= 6;
  return total < (soft ? 18 : weakDealer ? 12 : 17) ? 'draw' : 'stand';
}

/** A chart takes far longer to compute than a hand to play, so each table's is kept. */
const charts = new Map<string, Chart>();

function byTheChart(hand: HandShape, { up, open }: Decision, table: Table): Action {
  const key = JSON.stringify(tableOf(table));
  const chart = charts.get(key) ?? strategyChart(table);
  charts.set(key, chart);
  return chartAction(chart, hand, up, open);
}

const best: BlackjackPlayer = (view, { moves }) => {
  if (!isCasino(view)) return view.phase === 'settled' ? 'again' : simpleOdds(view.player).best;
  const round = openRound(view);
  if (!round) {
    const units = betAt(RAMP, countAfter(HI_LO, view.seen, view.options.decks).true);
    return betOf(Math.min(units * BET_UNIT, highestBet(view)));
  }
  if (view.phase === 'insuring') return seatInsurance(view) > 0 ? 'insure' : 'decline';
  return seatOdds(view, round, moves).best;
};

/** Players for the human's seat, by level. The house's own play is part of the rules. */
export const bots = {
  random(_view, { moves, random }) {
    const staying = moves.filter((move) => move !== 'leave');
    return pick(staying, random);
  },
  /** Never risks going over. */
  easy: flatBettor(12, ({ total }) => (total < 12 ? 'draw' : 'stand')),
  medium: flatBettor(16, rulesOfThumb),
  /** Follows the table's chart. */
  hard: flatBettor(16, byTheChart),
  /** Plays by the exact odds of the cards that are left, and bets by the Hi-Lo count. */
  best,
} as const satisfies Record<string, BlackjackPlayer>;
