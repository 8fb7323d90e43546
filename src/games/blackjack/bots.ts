import { itemAt } from '../../core/errors.ts';
import type { Player } from '../../core/game.ts';
import { pick } from '../../core/random.ts';
import { type HandShape, shapeOf } from './casino/hand.ts';
import { activeHand } from './casino/round.ts';
import { betOf, highestBet } from './casino/rules.ts';
import { ACTIONS, type Action, type CasinoView, openRound } from './casino/state.ts';
import { BET_UNIT, type Table, tableOf } from './casino/table.ts';
import { betAt, doublingRamp } from './counting/ramp.ts';
import { countAfter, HI_LO } from './counting/systems.ts';
import { type Chart, chartAction, strategyChart } from './odds/chart.ts';
import { simpleOdds } from './odds/odds.ts';
import { seatInsurance, seatOdds } from './odds/seat.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import { points, score } from './score.ts';
import type { SimpleView } from './simple/rules.ts';

export type BlackjackPlayer = Player<BlackjackView, BlackjackMove>;

/** The bets of the `best` level. */
const RAMP = doublingRamp(8);

interface Decision {
  readonly hand: HandShape;
  readonly up: number;
  readonly open: readonly Action[];
  readonly table: Table;
}

/** Bets the minimum and never insures. No bot leaves: the number of hands ends its game. */
function flatBettor(standsOn: number, decide: (decision: Decision) => Action): BlackjackPlayer {
  return (view, { moves }) => {
    if (view.phase === 'settled') return 'again';
    if (!isCasino(view)) return score(view.player) < standsOn ? 'draw' : 'stand';
    const round = openRound(view);
    if (!round) return betOf(BET_UNIT);
    if (view.phase === 'insuring') return 'decline';
    const { cards } = itemAt(round.hands, activeHand(round, view.options));
    const [up, open] = [
      points(itemAt(round.dealer, 0)),
      ACTIONS.filter((it) => moves.includes(it)),
    ];
    return decide({ hand: shapeOf(cards.map(points)), up, open, table: view.options });
  };
}

/** What a regular tells a newcomer. */
function rulesOfThumb({ hand: { total, soft, pair }, up, open }: Decision): Action {
  if ((pair === 1 || pair === 8) && open.includes('split')) return 'split';
  if (total === 11 && open.includes('double')) return 'double';
  if (!open.includes('draw')) return 'stand';
  const weakDealer = up >= 2 && up <= 6;
  return total < (soft ? 18 : weakDealer ? 12 : 17) ? 'draw' : 'stand';
}

const charts = new Map<string, Chart>();

function byTheChart({ hand, up, open, table }: Decision): Action {
  const key = JSON.stringify(tableOf(table));
  const chart = charts.get(key) ?? strategyChart(table);
  charts.set(key, chart);
  return chartAction(chart, hand, up, open);
}

function bestSimple({ phase, player }: SimpleView): BlackjackMove {
  return phase === 'settled' ? 'again' : simpleOdds(player).best;
}

function bestCasino(view: CasinoView, moves: readonly BlackjackMove[]): BlackjackMove {
  const round = openRound(view);
  if (!round) {
    const units = betAt(RAMP, countAfter(HI_LO, view.seen, view.options.decks).true);
    return betOf(Math.min(units * BET_UNIT, highestBet(view)));
  }
  if (view.phase === 'insuring') return seatInsurance(view) > 0 ? 'insure' : 'decline';
  const open = ACTIONS.filter((action) => moves.includes(action));
  return seatOdds(view, round, open).best;
}

/** Players for the human's seat, by level. The house's own play is part of the rules. */
export const bots = {
  random: (_view, { moves, random }) =>
    pick(
      moves.filter((move) => move !== 'leave'),
      random,
    ),
  /** Never risks going over. */
  easy: flatBettor(12, ({ hand }) => (hand.total < 12 ? 'draw' : 'stand')),
  medium: flatBettor(16, rulesOfThumb),
  /** Follows the table's chart. */
  hard: flatBettor(16, byTheChart),
  /** Plays by the exact odds of the cards that are left, and bets by the Hi-Lo count. */
  best: (view, { moves }) => (isCasino(view) ? bestCasino(view, moves) : bestSimple(view)),
} as const satisfies Record<string, BlackjackPlayer>;
