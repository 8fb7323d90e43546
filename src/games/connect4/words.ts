import { itemAt } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import type { Board, Colour } from './board.ts';
import { type Connect4State, connect4 } from './rules.ts';
import { favouredBy, isPlayable, type Threat } from './threats.ts';

export const colourNames: Readonly<Record<Colour, Text>> = {
  blue: text('blue', 'bleu', 'Blau'),
  red: text('red', 'rouge', 'Rot'),
};

export function columnName(column: number): Text {
  return text(`column ${column + 1}`, `colonne ${column + 1}`, `Spalte ${column + 1}`);
}

/** Describes a threat without its column, as in "blue threatens row 3, a good row for blue". */
export function threatName(board: Board, threat: Threat): Text {
  const { colour, row } = threat;
  const [own, favoured] = [colourNames[colour], colourNames[favouredBy(board, row)]];
  if (isPlayable(board, threat)) {
    return text(
      `${own.en} threatens to win at once`,
      `${own.fr} menace de gagner tout de suite`,
      `${own.de} droht sofort zu gewinnen`,
    );
  }
  return text(
    `${own.en} threatens row ${row + 1}, a good row for ${favoured.en}`,
    `${own.fr} menace la rangée ${row + 1}, une bonne rangée pour ${favoured.fr}`,
    `${own.de} droht in Zeile ${row + 1}, einer guten Zeile für ${favoured.de}`,
  );
}

export const coachLabels = {
  best: text('Best', 'Meilleur coup', 'Am besten'),
  bestLine: text('Best line', 'Meilleure suite', 'Beste Folge'),
  strongThreat: text('strong threat', 'menace forte', 'starke Drohung'),
  weakThreat: text('weak threat', 'menace faible', 'schwache Drohung'),
  swap: text('Swap colours', 'Changer de couleur', 'Die Farben tauschen'),
};

/**
 * A French sentence in the perfect tense. Seats without a name are called "Ordinateur" and "Joueur",
 * which need an article, or "vous" for the only person at the table.
 */
function frenchPerfect({ en, fr }: Text, participle: string): string {
  if (en === fr) return `${fr} a ${participle}`;
  if (fr === 'Joueur') return `Vous avez ${participle}`;
  return `${fr.replace(/^Ordinateur/, "L'ordinateur").replace(/^Joueur/, 'Le joueur')} a ${participle}`;
}

const words = {
  played: (name: Text, column: number): Text =>
    text(
      `${name.en} played column ${column + 1}.`,
      `${frenchPerfect(name, 'joué')} en ${column + 1}.`,
      `${name.de} hat in Spalte ${column + 1} gespielt.`,
    ),
  wins: (name: Text): Text =>
    text(`${name.en} wins!`, `${frenchPerfect(name, 'gagné')} !`, `${name.de} gewinnt!`),
  draw: text(
    'The board is full: a draw.',
    'La grille est pleine : match nul.',
    'Das Brett ist voll: unentschieden.',
  ),
};

export function rulesText(): readonly Text[] {
  return [
    text(
      'Blue and red take turns to drop a disc into a column. It falls to the lowest free cell. Blue starts.',
      'Bleu et rouge lâchent tour à tour un pion dans une colonne. Il tombe sur la case libre la plus basse. Bleu commence.',
      'Blau und Rot werfen abwechselnd einen Stein in eine Spalte. Er fällt ins unterste freie Feld. Blau beginnt.',
    ),
    text(
      'The first to line up four discs wins: horizontally, vertically or diagonally.',
      "Le premier qui aligne quatre pions gagne : à l'horizontale, à la verticale ou en diagonale.",
      'Wer zuerst vier Steine in einer Reihe hat, gewinnt: waagrecht, senkrecht oder diagonal.',
    ),
    text(
      'If the board fills up first, the game is a draw.',
      'Si la grille se remplit avant, la partie est nulle.',
      'Ist das Brett vorher voll, endet das Spiel unentschieden.',
    ),
  ];
}

/** How the game ended, once it has. */
export function verdict(view: Connect4State, names: readonly Text[]): Text | undefined {
  const outcome = connect4.outcome(view);
  if (!outcome) return undefined;
  const [winner] = outcome.winners;
  return winner === undefined ? words.draw : words.wins(itemAt(names, winner));
}

/** What happened between two consecutive views. */
export function narrate(
  before: Connect4State,
  after: Connect4State,
  names: readonly Text[],
): readonly Text[] {
  const index = before.played.length;
  const move = words.played(itemAt(names, index % 2), itemAt(after.played, index));
  const end = verdict(after, names);
  return end ? [move, end] : [move];
}
