import type { ReviewedMove } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Fact } from '../../../core/figures.ts';
import type { Seat } from '../../../core/game.ts';
import { type Text, text } from '../../../core/text.ts';
import { COLOURS } from '../board.ts';
import type { Connect4Move } from '../rules.ts';
import { colourNames } from '../words.ts';

const lostLabel = text('Lost from the start', "Perdue d'avance", 'Von Anfang an verloren');
/** Why a game was lost from the start, for each seat. */
const LOST = [
  text(
    'On this board, whoever starts loses against perfect play. Let your opponent start.',
    'Sur cette grille, celui qui commence perd contre un jeu parfait. Laissez commencer votre adversaire.',
    'Wer auf diesem Brett beginnt, verliert gegen perfektes Spiel. Lass deinen Gegner beginnen.',
  ),
  text(
    'Blue had a forced win from the first disc, and made no mistake. Take the first move to have a chance.',
    "Bleu pouvait forcer la victoire dès le premier pion, et n'a fait aucune erreur. Jouez en premier pour avoir une chance.",
    'Blau konnte den Sieg vom ersten Stein an erzwingen und machte keinen Fehler. Beginne selbst, um eine Chance zu haben.',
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
      `From this move on, ${side.en} loses whatever it plays. The coach could not find out whether an earlier move was to blame.`,
      `À partir de ce coup, ${side.fr} perd quoi qu'il joue. Le coach n'a pas pu déterminer si un coup antérieur en est la cause.`,
      `Ab diesem Zug verliert ${side.de} in jedem Fall. Der Coach konnte nicht herausfinden, ob ein früherer Zug daran schuld war.`,
    ),
};

type Reviewed = ReviewedMove<Connect4Move>;

/** A seat's last move in a position that was not proven lost, and its first move after that one. */
function turningPoint(reviewed: readonly Reviewed[], seat: Seat): (Reviewed | undefined)[] {
  const own = reviewed.filter((move) => move.seat === seat);
  const lastChance = own.findLastIndex(({ best }) => best.standing > -1);
  return [own[lastChance], own[lastChance + 1]];
}

/** The seat that had only losing moves from the empty board on, if there is one. */
export function lostFromTheStart(reviewed: readonly Reviewed[]): Seat | undefined {
  return [0, 1].find((seat) => turningPoint(reviewed, seat)[1]?.index === seat);
}

/** Explains a loss that none of the seat's mistakes explains. */
function unexplainedLoss(reviewed: readonly Reviewed[], seat: Seat): Fact[] {
  const [before, first] = turningPoint(reviewed, seat);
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
