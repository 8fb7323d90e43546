import { text } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { refusalOf } from '../round.ts';
import { TEAMS } from '../tricks.ts';
import { teamVerdict } from '../words.ts';
import type { JassOptions } from './options.ts';
import { jass } from './rules.ts';
import { rulesText } from './rules-text.ts';
import type { JassMove, JassState, JassView } from './state.ts';
import { moveName, narrate } from './words.ts';

export const description: JassDescription<JassOptions, JassState, JassMove, JassView> = {
  game: jass,
  rules: rulesText,
  narrate,
  verdict: teamVerdict,
  moveName,
  refusal: refusalOf,
  presets: [
    { label: text('Plain, to 1000', 'Simple, en 1000', 'Einfach, bis 1000'), options: {} },
    {
      label: text('Swisslos, to 2500', 'Swisslos, en 2500', 'Swisslos, bis 2500'),
      options: { rules: 'swisslos' },
    },
    {
      label: text('Romandie, to 1000', 'Romandie, en 1000', 'Romandie, bis 1000'),
      options: { rules: 'romandie' },
    },
    { label: text('Without melds', 'Sans annonces', 'Ohne Weis'), options: { melds: false } },
  ],
  teams: TEAMS,
  privateHands: true,
  summary: ({ scores, history }) => ({ scores, rounds: history.length }),
};
