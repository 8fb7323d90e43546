import type { ReviewedMove } from '../../core/coach.ts';
import { type Fact, figure } from '../../core/figures.ts';
import { statesOf } from '../../core/match.ts';
import { sum } from '../../core/statistics.ts';
import { text } from '../../core/text.ts';
import { amountOf } from './casino/rules.ts';
import { simpleOdds, tableOdds } from './odds/odds.ts';
import { type BlackjackMatch, type BlackjackMove, isCasino } from './rules.ts';

/** A result taken apart, so that `result` is `expected + skill + luck`. */
export interface Reckoning {
  /** Chips gained in the casino; hands won in the simple game. */
  readonly unit: 'chips' | 'wins';
  readonly result: number;
  /** What best play makes on average: in the casino, these bets at the odds of a fresh shoe. */
  readonly expected: number;
  /** What mistakes cost on average, so never above 0. */
  readonly skill: number;
  readonly luck: number;
}

/** Sets luck apart from skill, over the finished hands of a reviewed match. */
export function reckon(
  match: BlackjackMatch,
  reviewed: readonly ReviewedMove<BlackjackMove>[],
): Reckoning {
  const states = statesOf(match);
  const moves = states.findLastIndex((it) => (isCasino(it) ? it.round?.settlement : it.result));
  const state = states[moves] ?? match.game.start(match.options);
  const judged = reviewed.filter(({ index }) => index < moves);
  const skill = sum(judged.map(({ played, best }) => played.value - best.value));
  const parts = (unit: Reckoning['unit'], result: number, expected: number): Reckoning => ({
    unit,
    result,
    expected,
    skill,
    luck: result - expected - skill,
  });
  if (!isCasino(state)) {
    const { won, lost } = state.tally;
    return parts('wins', won, (won + lost) * (simpleOdds().actions.draw ?? 0));
  }
  const bets = sum(match.moves.slice(0, moves).map((move) => amountOf(move) ?? 0));
  return parts('chips', state.chips - state.options.chips, bets * tableOdds(state.options).ev);
}

export function reckoningFacts({
  unit,
  result,
  expected,
  skill,
  luck,
}: Reckoning): readonly Fact[] {
  const signed = unit === 'chips';
  return [
    [
      signed
        ? text('Result, in chips', 'Résultat, en jetons', 'Ergebnis in Chips')
        : text('Hands won', 'Mains gagnées', 'Gewonnene Runden'),
      figure(result, { signed }),
    ],
    [
      text('Expected with best play', 'Attendu en jouant au mieux', 'Erwartet bei bestem Spiel'),
      figure(expected, { digits: 2, signed }),
    ],
    [text('Mistakes', 'Erreurs', 'Fehler'), figure(skill, { digits: 2 })],
    [text('Luck', 'Chance', 'Glück'), figure(luck, { digits: 2, signed: true })],
  ];
}
