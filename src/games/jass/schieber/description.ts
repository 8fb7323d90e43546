import { compose, text } from '../../../core/text.ts';
import type { Description } from '../../description.ts';
import { momentOf } from '../coach/words.ts';
import type { JassOptions } from './options.ts';
import { jass, refusalOf } from './rules.ts';
import { rulesText } from './rules-text.ts';
import { type JassMove, type JassState, type JassView, roundIsOver } from './state.ts';
import { moveName, narrate, roundName, verdict } from './words.ts';

export const description: Description<JassOptions, JassState, JassMove, JassView> = {
  game: jass,
  rules: rulesText,
  narrate,
  verdict,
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
  teams: [
    [0, 2],
    [1, 3],
  ],
  privateHands: true,
  summary: ({ scores, history }) => ({ scores, rounds: history.length }),
  coaching: {
    advises: (_view, moves) => moves.length > 1,
    atBreak: roundIsOver,
    place: (view) =>
      compose((it) => `${roundName[it]} ${view.history.length + 1} · ${momentOf(view)[it]}`),
    costliestFirst: true,
  },
};
