import { itemAt } from '../../core/errors.ts';
import { compose, labelled, type Text, text } from '../../core/text.ts';
import { withVerb } from '../../core/words.ts';
import type { Board, Colour } from './board.ts';
import { type Connect4State, connect4 } from './rules.ts';
import { favouredBy, isPlayable, type Threat } from './threats.ts';

export const colourNames: Readonly<Record<Colour, Text>> = {
  blue: text('blue', 'Bleu', 'Blau'),
  red: text('red', 'Rouge', 'Rot'),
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

/** The coach's choice, as in "Best: column 4 (a forced block)". */
export function bestMoveText(column: number, why: Text): Text {
  const choice = compose((language) => `${columnName(column)[language]} (${why[language]})`);
  return labelled(coachLabels.best, choice);
}

export const coachLabels = {
  best: text('Best', 'Meilleur coup', 'Am besten'),
  bestLine: text('Best line', 'Meilleure suite', 'Beste Folge'),
  strongThreat: text('strong threat', 'menace forte', 'starke Drohung'),
  weakThreat: text('weak threat', 'menace faible', 'schwache Drohung'),
  swap: text('Swap colours', 'Changer de couleur', 'Die Farben tauschen'),
};

const DRAW = text(
  'The board is full: a draw.',
  'La grille est pleine : match nul.',
  'Das Brett ist voll: unentschieden.',
);

export function rulesText(): readonly Text[] {
  return [
    text(
      'Blue and red take turns to drop a disc into a column. It falls to the lowest free cell. Blue starts.',
      'Bleu et Rouge lâchent tour à tour un pion dans une colonne. Il tombe sur la case libre la plus basse. Bleu commence.',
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
  if (winner === undefined) return DRAW;
  const wins = text('wins!', 'a gagné !', 'gewinnt!');
  return withVerb(itemAt(names, winner), wins, text('win!', 'avez gagné !', 'gewinnst!'));
}

/** What happened between two consecutive views. */
export function narrate(
  before: Connect4State,
  after: Connect4State,
  names: readonly Text[],
): readonly Text[] {
  const at = itemAt(after.played, before.played.length) + 1;
  const move = withVerb(
    itemAt(names, before.played.length % 2),
    text(`played column ${at}.`, `a joué en ${at}.`, `hat in Spalte ${at} gespielt.`),
    text(`played column ${at}.`, `avez joué en ${at}.`, `hast in Spalte ${at} gespielt.`),
  );
  return [move, verdict(after, names)].filter((it) => it !== undefined);
}
