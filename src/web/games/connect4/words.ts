import { compose, type Text, text } from '../../../core/text.ts';
import type { Colour } from '../../../games/connect4/board.ts';
import { colourNames } from '../../../games/connect4/words.ts';

const empty = text('empty', 'vide', 'leer');

/** By seat, where no players have names: on the analysis board and in puzzles. */
export const SIDES: readonly Text[] = [text('Blue', 'Bleu', 'Blau'), text('Red', 'Rouge', 'Rot')];

export const words = {
  board: text('Board', 'Grille', 'Brett'),
  best: text('Best', 'Meilleur coup', 'Am besten'),
  bestColumn: text('best move', 'meilleur coup', 'bester Zug'),
  playedColumn: text('played next', 'coup joué ensuite', 'danach gespielt'),
  /** "Column 4: blue, red", from the bottom up. */
  column(index: number, discs: readonly Colour[]): Text {
    const names = discs.length > 0 ? discs.map((colour) => colourNames[colour]) : [empty];
    const { en, fr, de } = compose((language) => names.map((name) => name[language]).join(', '));
    const number = index + 1;
    return text(`Column ${number}: ${en}`, `Colonne ${number} : ${fr}`, `Spalte ${number}: ${de}`);
  },
  lastMove: text('last move', 'dernier coup', 'letzter Zug'),
  winningLine: text('in the winning line', "dans l'alignement gagnant", 'in der Gewinnreihe'),
  toMove: (name: Text): Text =>
    text(`${name.en} to move`, `Au trait : ${name.fr}`, `${name.de} ist am Zug`),
  youPlay: (side: Text): Text =>
    text(`You are ${side.en}`, `Vous êtes ${side.fr}`, `Du bist ${side.de}`),
  thinking: text('The computer is thinking…', "L'ordinateur réfléchit…", 'Der Computer überlegt…'),
  undo: text('Undo', 'Annuler', 'Zurücknehmen'),
  lineKey: text(
    "Step through a hint's line",
    "Parcourir la suite d'un conseil",
    'Die Folge eines Tipps durchgehen',
  ),
  startFirst: text('Start first', 'Jouer en premier', 'Selbst beginnen'),
  dropKey: text('Drop a disc', 'Lâcher un pion', 'Stein einwerfen'),
  chooseKey: text(
    'Choose a column, then Enter',
    'Choisir, puis Entrée',
    'Spalte wählen, dann Enter',
  ),
};
