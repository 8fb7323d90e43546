import { text } from '../../../core/text.ts';

/** Apart from the game's other words, which the home page should not have to download. */
export const titles = {
  analysis: text('Analysis', 'Analyse', 'Analyse'),
  puzzles: text('Puzzles', 'Problèmes', 'Rätsel'),
};
