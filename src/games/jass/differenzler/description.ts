import { text } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { refusalOf } from '../round.ts';
import type { DifferenzlerOptions } from './options.ts';
import { differenzler } from './rules.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerState,
  type DifferenzlerView,
  UNDER_TRUMP,
} from './state.ts';
import { moveName, narrate, rulesText, verdict } from './words.ts';

export const description: JassDescription<
  DifferenzlerOptions,
  DifferenzlerState,
  DifferenzlerMove,
  DifferenzlerView
> = {
  game: differenzler,
  rules: rulesText,
  narrate,
  verdict,
  moveName,
  refusal: (view, move) => refusalOf(view, move, UNDER_TRUMP),
  presets: [
    { label: text('Four, 12 rounds', 'À quatre, 12 donnes', 'Zu viert, 12 Runden'), options: {} },
    {
      label: text('Four, 4 rounds', 'À quatre, 4 donnes', 'Zu viert, 4 Runden'),
      options: { rounds: 4 },
    },
    {
      label: text('Three, 12 rounds', 'À trois, 12 donnes', 'Zu dritt, 12 Runden'),
      options: { players: 3 },
    },
    {
      label: text('Open predictions', 'Annonces ouvertes', 'Offene Ansagen'),
      options: { open: true },
    },
  ],
  privateHands: true,
  summary: ({ differences, history }) => ({ differences, rounds: history.length }),
};
