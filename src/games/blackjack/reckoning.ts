import type { ReviewedMove } from '../../core/coach.ts';
import { type Fact, figure } from '../../core/figures.ts';
import { statesOf } from '../../core/match.ts';
import { sum } from '../../core/statistics.ts';
import { text } from '../../core/text.ts';
import { amountOf } from './casino/rules.ts';
import { simpleOdds, tableOdds } from './odds/odds.ts';
import { type BlackjackMatch, type BlackjackMove, isCasino } from './rules.ts';

/** A result split into three parts: `result` is `expected + skill + luck`. */
export interface Reckoning {
  /** The casino counts the chips gained, and the simple game the hands won. */
  readonly unit: 'chips' | 'wins';
  readonly result: number;
  /** The mean result of best play. In the casino, it is for the same bets on a fresh shoe. */
  readonly expected: number;
  /** What the mistakes cost on average, as a negative number or 0. */
  readonly skill: number;
  readonly luck: number;
}

/** Separates luck from skill in the finished hands of a reviewed match. */
export function reckon(
  match: BlackjackMatch,
  reviewed: readonly ReviewedMove<BlackjackMove>[],
): Reckoning {
  const states = statesOf(match);
  const moves = states.findLastIndex((it) => (isCasino(it) ? it.round?.settlement : it.result));
  const state = states[moves] ?? match.game.start(match.options);
  const judged = reviewed.filter(({ index }) => index < moves);
  const skill = sum(judged.map(({ played, best }) => played.value - best.value));
  const bets = sum(match.moves.slice(0, moves).map((move) => amountOf(move) ?? 0));
  const { won, lost } = state.tally;
  const [unit, result, expected] = isCasino(state)
    ? (['chips', state.chips - state.options.chips, bets * tableOdds(state.options).ev] as const)
    : (['wins', won, (won + lost) * (simpleOdds().actions.draw ?? 0)] as const);
  return { unit, result, expected, skill, luck: result - expected - skill };
}

export function reckoningFacts({ unit, result, expected, skill, luck }: Reckoning): Fact[] {
  const signed = unit === 'chips';
  return [
    [
      signed
        ? text('Result, in chips', 'Résultat, en jetons', 'Ergebnis in Chips')
        : text('Hands won', 'Mains gagnées', 'Gewonnene Runden'),
      figure(result, { signed }),
    ],
    [
      text('Average with best play', 'Moyenne en jouant au mieux', 'Mittel bei bestem Spiel'),
      figure(expected, { digits: 2, signed }),
    ],
    [text('Due to mistakes', 'Dû aux erreurs', 'Durch Fehler'), figure(skill, { digits: 2 })],
    [
      text('Due to luck', 'Dû au hasard', 'Durch Zufall'),
      figure(luck, { digits: 2, signed: true }),
    ],
  ];
}
