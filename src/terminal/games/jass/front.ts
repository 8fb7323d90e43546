import { itemAt } from '../../../core/errors.ts';
import type { JassMatch, JassMove, JassState, JassView } from '../../../games/jass/state.ts';
import { narrate, rulesText, verdict } from '../../../games/jass/words.ts';
import type { Front } from '../front.ts';
import { afterRound, reviewLines } from './after-round.ts';
import { dialogue } from './dialogue.ts';
import { cardList, moveName } from './names.ts';
import { screen } from './screen.ts';

export const front: Front<JassState, JassMove, JassView> = {
  dialogue,
  screen,
  rules: ({ options }) => rulesText(options),
  narrate,
  verdict,
  moveName,
  reveal: ({ hands }, names, language) =>
    hands.map(
      (hand, seat) => `${itemAt(names, seat)[language].padEnd(13)} ${cardList(hand, language)}`,
    ),
  bot: async (level) => (level === 'best' ? (await import('./engine.ts')).bestOn() : undefined),
  visitor: async (url, seconds) => (await import('./visitor.ts')).visitorAt(url, seconds),
  coach: async () => (await import('./engine.ts')).coach,
  reviewLines: (match, ...rest) => reviewLines(match as JassMatch, ...rest),
  extras: (match, language) => afterRound(match as JassMatch, language),
  summary: ({ scores, history }) => ({ scores, rounds: history.length }),
};
