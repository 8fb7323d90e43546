// At the casino a tournament's game is a whole shoe, so that betting and counting matter.
import type { Format, Measure } from '../../core/rating/format.ts';
import { text } from '../../core/text.ts';
import { roundsPlayed } from './casino/state.ts';
import { type BlackjackOptions, wantsCasino } from './options.ts';
import { type BlackjackMove, type BlackjackState, type BlackjackView, isCasino } from './rules.ts';

/** Enough chips that no bot can run out of them within a shoe. */
const BANKROLL = 1_000_000;

const chips: Measure<BlackjackState> = {
  name: 'chips',
  label: text('chips won per shoe', 'jetons gagnés par sabot', 'Chipgewinn pro Schlitten'),
  of: (state) => [isCasino(state) ? state.chips - state.options.chips : 0],
};

function shoeIsOver(view: BlackjackView): boolean {
  if (!isCasino(view) || view.phase !== 'betting') return false;
  return roundsPlayed(view) > 0 && view.seen.length === 0;
}

export function formatFor(
  given: Partial<BlackjackOptions>,
): Format<BlackjackOptions, BlackjackState, BlackjackMove, BlackjackView> {
  if (!wantsCasino(given)) return { options: { ...given, hands: 1 } };
  return {
    options: { chips: BANKROLL, ...given, rules: 'casino' },
    measure: chips,
    // The house has an edge, so a bot that left at once would beat nearly every bot that plays.
    barred: ['leave'],
    imposed: (view) => (shoeIsOver(view) ? 'leave' : undefined),
  };
}
