import type { Advice } from '../../../core/coach.ts';
import { type Language, labelled, text, verbatim } from '../../../core/text.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { dialogue, picture } from './dialogue.ts';
import { screen } from './screen.ts';

const COLUMN = text('Column', 'Colonne', 'Spalte');

/** Columns that fare alike share their words: "Column 4: wins in 9 · 2, 7: draw". */
function hint(ranking: readonly Advice<Connect4Move>[], language: Language): string[] {
  const verdicts = new Map(ranking.map(({ verdict }) => [verdict[language], verdict]));
  const groups = [...verdicts].map(([words, verdict]) => {
    const alike = ranking.filter((advice) => advice.verdict[language] === words);
    const columns = alike.map(({ move }) => move + 1).sort((a, b) => a - b);
    return labelled(verbatim(columns.join(', ')), verdict)[language];
  });
  return [`${COLUMN[language]} ${groups.join(' · ')}`];
}

export const terminalGame: TerminalGame<Connect4State, Connect4Move, Connect4State> = {
  dialogue,
  screen,
  picture,
  hint,
};
