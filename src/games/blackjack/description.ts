import { labelled } from '../../core/text.ts';
import type { Description } from '../description.ts';
import { bankroll } from './bankroll.ts';
import { NAMED_TABLES, namedTablesLabel } from './casino/named-tables.ts';
import { type BlackjackOptions, rulesNames } from './options.ts';
import type { BlackjackMove, BlackjackState, BlackjackView } from './rules.ts';
import { blackjack, isCasino } from './rules.ts';
import { trainerProgress } from './trainer/progress.ts';
import { narrate, rulesText, verdict } from './words.ts';

export const description: Description<
  BlackjackOptions,
  BlackjackState,
  BlackjackMove,
  BlackjackView
> = {
  game: blackjack,
  rules: rulesText,
  narrate,
  verdict,
  presets: [
    { label: rulesNames.simple, options: {} },
    ...NAMED_TABLES.map(({ name, table }, place) => ({
      label: place === 0 ? rulesNames.casino : labelled(namedTablesLabel, name),
      shortLabel: name,
      options: { rules: 'casino' as const, ...table },
    })),
  ],
  carryover: bankroll,
  progress: trainerProgress,
  tally(view) {
    const { won, lost } = view.tally;
    return { won, lost, drawn: isCasino(view) ? view.tally.pushed : 0 };
  },
  summary: (view) => (isCasino(view) ? { ...view.tally, chips: view.chips } : view.tally),
};
