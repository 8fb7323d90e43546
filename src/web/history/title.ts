import { text } from '../../core/text.ts';

/** Apart from the history's other words, which the home page should not have to download. */
export const historyTitle = text('History', 'Historique', 'Verlauf');
