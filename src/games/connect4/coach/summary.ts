import type { ReviewedMove } from '../../../core/coach.ts';
import type { Fact } from '../../../core/figures.ts';
import type { Seat } from '../../../core/game.ts';
import { text } from '../../../core/text.ts';
import type { Connect4Move } from '../rules.ts';

const lostLabel = text('Lost from the start', "Perdue d'avance", 'Von Anfang an verloren');
/** By the loser's seat. */
const LOST = [
  text(
    'On this board, whoever starts loses against perfect play. Let your opponent start.',
    'Sur cette grille, qui commence perd contre un jeu parfait. Laissez commencer votre adversaire.',
    'Auf diesem Brett verliert gegen perfektes Spiel, wer beginnt. Lass deinen Gegner beginnen.',
  ),
  text(
    'Blue had a forced win from the first disc, and never let it go. Start first to have a chance.',
    "Bleu avait un gain forcé dès le premier pion et ne l'a jamais lâché. Jouez en premier pour avoir une chance.",
    'Blau hatte vom ersten Stein an einen erzwungenen Sieg und gab ihn nie her. Beginne selbst, um eine Chance zu haben.',
  ),
];

/** The seat that never had a move that did not lose, if there is one. */
export function lostFromTheStart(
  reviewed: readonly ReviewedMove<Connect4Move>[],
): Seat | undefined {
  return [0, 1].find((seat) => {
    const own = reviewed.filter((move) => move.seat === seat);
    return own[0]?.index === seat && own.every(({ best }) => best.standing === -1);
  });
}

/** What a review says of the whole game. */
export function sumUp(reviewed: readonly ReviewedMove<Connect4Move>[]): {
  json: object;
  facts: Fact[];
} {
  const seat = lostFromTheStart(reviewed);
  const why = seat === undefined ? undefined : LOST[seat];
  return {
    json: { lostFromStart: seat === undefined ? null : seat + 1 },
    facts: why ? [[lostLabel, why]] : [],
  };
}
