import type { Advice } from '../../../core/coach.ts';
import { type Language, labelled, text, verbatim } from '../../../core/text.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import { narrate, rulesText, verdict } from '../../../games/connect4/words.ts';
import type { Front } from '../front.ts';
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

export const front: Front<Connect4State, Connect4Move, Connect4State> = {
  dialogue,
  screen,
  rules: rulesText,
  narrate,
  verdict,
  picture,
  bot: async (level) => (level === 'best' ? (await import('./engine.ts')).best : undefined),
  coach: async () => (await import('./engine.ts')).coach,
  hint,
  moveName: (column) =>
    text(`column ${column + 1}`, `colonne ${column + 1}`, `Spalte ${column + 1}`),
  seat: (players, { first }) => (first === 'computer' ? players.toReversed() : [...players]),
};
