import { itemAt } from '../../../core/errors.ts';
import { type Language, printable, type Text, text } from '../../../core/text.ts';
import { type Cell, formatBoard } from '../../../games/connect4/board.ts';
import { type Connect4Move, type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import type { Threat } from '../../../games/connect4/threats.ts';
import { verdict } from '../../../games/connect4/words.ts';
import type { Dialogue } from '../terminal-game.ts';

/** The French texts are those of the exercise sheet, including its double space. */
const words = {
  played: (column: number): Text =>
    text(
      `The program played column ${column}`,
      `Le programme a joué en ${column}`,
      `Das Programm hat in Spalte ${column} gespielt`,
    ),
  prompt: (name: string, width: number): Text =>
    text(
      `Player ${name}, enter a column number (from 1 to ${width}): `,
      `Joueur ${name}, entrez un numéro de colonne  (entre 1 et ${width}) : `,
      `Spieler ${name}, gib eine Spaltennummer ein (von 1 bis ${width}): `,
    ),
  line: (cells: string): Text =>
    text(
      `Winning line (column, row): ${cells}`,
      `Alignement gagnant (colonne, rangée) : ${cells}`,
      `Gewinnreihe (Spalte, Zeile): ${cells}`,
    ),
};

/** The board after an empty line. A threat is its colour's letter in lower case, or `*` for both. */
export function picture({ board }: Connect4State, threats: readonly Threat[] = []): string[] {
  function markAt({ column, row }: Cell): string | undefined {
    const [threat, other] = threats.filter((it) => it.column === column && it.row === row);
    return other ? '*' : threat?.colour.charAt(0);
  }
  return ['', ...formatBoard(board, markAt).split('\n')];
}

/** The four that ended the game, if one did. */
export function winningCells({ line }: Connect4State, language: Language): string[] {
  const cells = line
    .toSorted((a, b) => a.column - b.column || a.row - b.row)
    .map(({ column, row }) => `(${column + 1}, ${row + 1})`);
  return cells.length > 0 ? [words.line(cells.join(' '))[language]] : [];
}

export const dialogue: Dialogue<Connect4State, Connect4Move> = {
  situation: ({ view }) => picture(view),
  prompt({ view, players, seat = 0, language }) {
    const player = itemAt(players, seat);
    const name = (player.kind === 'human' && player.name) || `${seat + 1}`;
    return `${words.prompt(printable(name), view.board.width)[language]}\n`;
  },
  read: (answer) => (answer === '' ? undefined : connect4.parseMove(answer)),
  report(before, { view, players, names, language }) {
    const index = before.played.length;
    const byProgram = players[index % 2]?.kind === 'bot';
    const lines = byProgram ? [words.played(itemAt(view.played, index) + 1)[language]] : [];
    const end = verdict(view, names);
    if (!end) return lines;
    return [...lines, ...picture(view), ...winningCells(view, language), end[language]];
  },
};
