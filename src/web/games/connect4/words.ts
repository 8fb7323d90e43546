import { type Advice, adviceText } from '../../../core/coach.ts';
import { capitalised, compose, labelled, type Text, text } from '../../../core/text.ts';
import { withVerb } from '../../../core/words.ts';
import { COLOURS, type Colour } from '../../../games/connect4/board.ts';
import { colourNames, columnName } from '../../../games/connect4/words.ts';

const empty = text('empty', 'vide', 'leer');

/** The names of the seats where there are no players: on the analysis board and in exercises. */
export const SIDES: readonly Text[] = COLOURS.map((it) => capitalised(colourNames[it]));

export const words = {
  board: text('Board', 'Grille', 'Brett'),
  bestColumn: text('best move', 'meilleur coup', 'bester Zug'),
  playedColumn: text('played next', 'coup joué ensuite', 'danach gespielt'),
  /** "Column 4: blue, red", from the bottom up. */
  column(index: number, discs: readonly Colour[]): Text {
    const names = discs.length > 0 ? discs.map((colour) => colourNames[colour]) : [empty];
    const list = compose((language) => names.map((name) => name[language]).join(', '));
    return labelled(capitalised(columnName(index)), list);
  },
  lastMove: text('last move', 'dernier coup', 'letzter Zug'),
  winningLine: text('in the winning line', "dans l'alignement gagnant", 'in der Gewinnreihe'),
  toMove: (name: Text): Text =>
    withVerb(
      name,
      text('to move', 'doit jouer', 'ist am Zug'),
      text('are to move', 'devez jouer', 'bist am Zug'),
    ),
  youPlay: (side: Text): Text =>
    text(`You are ${side.en}`, `Vous êtes ${side.fr}`, `Du bist ${side.de}`),
  thinking: text('The computer is thinking…', "L'ordinateur réfléchit…", 'Der Computer überlegt…'),
  undo: text('Undo', 'Annuler', 'Zurücknehmen'),
  lineKey: text(
    "Step through a hint's best line",
    "Parcourir la meilleure suite d'un conseil",
    'Die beste Folge eines Tipps durchgehen',
  ),
  dropKey: text('Drop a disc', 'Lâcher un pion', 'Stein einwerfen'),
  chooseKey: text(
    'Choose a column, then Enter',
    'Choisir une colonne, puis Entrée',
    'Spalte wählen, dann Enter',
  ),
};

/** Why an exercise refuses a column. By `value` it asks for the quickest win, by `standing` for any. */
export function objectionTo(
  column: unknown,
  advice: readonly Advice<unknown>[],
  measure: 'value' | 'standing',
): Text | undefined {
  const tried = advice.find(({ move }) => move === column);
  if (!tried || tried[measure] === advice[0]?.[measure]) return undefined;
  const { en, fr, de } = adviceText(capitalised(columnName(Number(column))), tried);
  return tried.standing === 1
    ? text(
        `${en}. There is a quicker win.`,
        `${fr}. On peut gagner plus vite.`,
        `${de}. Es geht schneller.`,
      )
    : text(`${en}. Try again.`, `${fr}. Réessayez.`, `${de}. Versuch es nochmals.`);
}
