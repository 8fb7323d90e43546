import { labelled } from '../../core/text.ts';
import type { Description } from '../description.ts';
import { bankroll } from './bankroll.ts';
import * as casino from './casino/narration.ts';
import { casinoRulesText } from './casino/rules-text.ts';
import { NAMED_TABLES, namedTablesLabel } from './casino/table.ts';
import { type BlackjackOptions, rulesNames } from './options.ts';
import {
  type BlackjackMove,
  type BlackjackState,
  type BlackjackView,
  blackjack,
  isCasino,
} from './rules.ts';
import * as simple from './simple/words.ts';
import { trainerProgress } from './trainer/progress.ts';

export const description: Description<
  BlackjackOptions,
  BlackjackState,
  BlackjackMove,
  BlackjackView
> = {
  game: blackjack,
  rules: (options) => (options.rules === 'casino' ? casinoRulesText(options) : simple.rulesText),
  narrate(before, after) {
    if (isCasino(before)) return isCasino(after) ? casino.narrate(before, after) : [];
    return isCasino(after) ? [] : simple.narrate(before, after);
  },
  verdict: (view) => (isCasino(view) ? casino.verdict(view) : simple.verdict(view)),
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
