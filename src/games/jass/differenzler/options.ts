import { choice, flag, integer } from '../../../core/options.ts';
import { text, verbatim } from '../../../core/text.ts';

/** How many play Differenzler, for how long, and its house rules. */
export interface DifferenzlerOptions {
  /** Four with nine cards each, or three with twelve. */
  readonly players: number;
  readonly rounds: number;
  /** Whether predictions are made aloud, rather than kept secret until the round ends. */
  readonly open: boolean;
  /** Whether an exact prediction scores -10. A prediction of 0 must take a trick to earn that. */
  readonly exactBonus: boolean;
}

export const fields = {
  players: choice(
    text('Players', 'Joueurs', 'Spieler'),
    [
      [3, verbatim(3)],
      [4, verbatim(4)],
    ],
    4,
  ),
  rounds: integer(text('Number of rounds', 'Nombre de donnes', 'Anzahl Runden'), [1, 500], 12),
  open: flag(text('Open predictions', 'Annonces ouvertes', 'Offene Ansagen')),
  exactBonus: flag(
    text(
      '−10 for an exact prediction',
      '−10 pour une annonce exacte',
      '−10 für eine genaue Ansage',
    ),
  ),
};
