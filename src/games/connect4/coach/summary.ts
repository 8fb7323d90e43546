import type { ReviewedMove } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Fact } from '../../../core/figures.ts';
import type { Seat } from '../../../core/game.ts';
import { type Text, text } from '../../../core/text.ts';
import { COLOURS } from '../board.ts';
import type { Connect4Move } from '../rules.ts';
import { colourNames } from '../words.ts';

const lostLabel = text('Lost from the start', "Perdue d'avance", 'Von Anfang an verloren');
/** By the loser's seat. */
const LOST = [
  text(
    'On this board, whoever starts loses against perfect play. Let your opponent start.',
    'Sur cette grille, qui commence perd contre un jeu parfait. Laissez commencer votre adversaire.',
    'Auf diesem Brett verliert gegen perfektes Spiel, wer beginnt. Lass deinen Gegner beginnen.',
  ),
  text(
    'Blue had a forced win from the first disc, and never let it go. Take the first move to have a chance.',
    "Bleu avait un gain forcé dès le premier pion et ne l'a jamais lâché. Jouez en premier pour avoir une chance.",
    'Blau hatte vom ersten Stein an einen erzwungenen Sieg und gab ihn nie her. Beginne selbst, um eine Chance zu haben.',
  ),
];

const words = {
  setUpLost: (side: Text): Text =>
    text(
      `The starting position was already lost for ${side.en}.`,
      `La position de départ était déjà perdue pour ${side.fr}.`,
      `Die Ausgangsstellung war für ${side.de} schon verloren.`,
    ),
  lostFrom: (number: number): Text =>
    text(`Lost from move ${number}`, `Perdue dès le coup ${number}`, `Verloren ab Zug ${number}`),
  mistakeNotFound: (side: Text): Text =>
    text(
      `From there on, every move of ${side.en} loses. The coach could not prove which earlier move, if any, gave the game away.`,
      `Dès lors, tous les coups de ${side.fr} perdent. Le coach n'a pas pu prouver quel coup antérieur, s'il y en a un, a fait perdre la partie.`,
      `Ab da verliert jeder Zug von ${side.de}. Der Coach konnte nicht beweisen, ob und wo die Partie vorher verspielt wurde.`,
    ),
};

type Reviewed = ReviewedMove<Connect4Move>;

interface TurningPoint {
  /** The seat's last move in a position that was not proven lost. */
  readonly before: Reviewed | undefined;
  /** Its next move. From there to the end, every column loses. */
  readonly first: Reviewed | undefined;
}

function turningPoint(reviewed: readonly Reviewed[], seat: Seat): TurningPoint {
  const own = reviewed.filter((move) => move.seat === seat);
  const lastChance = own.findLastIndex(({ best }) => best.standing > -1);
  return { before: own[lastChance], first: own[lastChance + 1] };
}

/** The seat that never had a move that did not lose, from the empty board on. */
export function lostFromTheStart(reviewed: readonly Reviewed[]): Seat | undefined {
  return [0, 1].find((seat) => turningPoint(reviewed, seat).first?.index === seat);
}

/** Explains a loss that none of the seat's mistakes explains. */
function unexplainedLoss(reviewed: readonly Reviewed[], seat: Seat): Fact[] {
  const { before, first } = turningPoint(reviewed, seat);
  if (!first || before?.played.standing === -1) return [];
  const side = colourNames[itemAt(COLOURS, seat)];
  if (before) return [[words.lostFrom(first.index + 1), words.mistakeNotFound(side)]];
  return [[lostLabel, first.index === seat ? itemAt(LOST, seat) : words.setUpLost(side)]];
}

/** What a review says of the whole game. */
export function sumUp(reviewed: readonly Reviewed[]): { json: object; facts: Fact[] } {
  const seat = lostFromTheStart(reviewed);
  return {
    json: { lostFromStart: seat === undefined ? null : seat + 1 },
    facts: [0, 1].flatMap((it) => unexplainedLoss(reviewed, it)),
  };
}
