import { text } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { TEAMS } from '../tricks.ts';
import { teamVerdict } from '../words.ts';
import type { CoiffeurOptions } from './options.ts';
import { coiffeur, refusalOf } from './rules.ts';
import type { CoiffeurMove, CoiffeurState, CoiffeurView } from './state.ts';
import { moveName, narrate, rulesText } from './words.ts';

export const description: JassDescription<
  CoiffeurOptions,
  CoiffeurState,
  CoiffeurMove,
  CoiffeurView
> = {
  game: coiffeur,
  rules: rulesText,
  narrate,
  verdict: teamVerdict,
  moveName,
  refusal: refusalOf,
  presets: [
    { label: text('8 rows', '8 lignes', '8 Zeilen'), options: {} },
    {
      label: text(
        '10 rows, with Slalom and Guschti',
        '10 lignes, avec slalom et guschti',
        '10 Zeilen, mit Slalom und Guschti',
      ),
      options: { rows: 10 },
    },
  ],
  teams: TEAMS,
  privateHands: true,
  summary: ({ scores, sheet, history }) => ({ scores, rounds: history.length, sheet }),
};
