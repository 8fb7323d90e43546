import { itemAt } from '../../../core/errors.ts';
import type { JassMove, JassState, JassView } from '../../../games/jass/state.ts';
import { narrate, rulesText, verdict } from '../../../games/jass/words.ts';
import type { Front } from '../front.ts';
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
  summary: ({ scores, history }) => ({ scores, rounds: history.length }),
};
