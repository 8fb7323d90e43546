import { isShuffle } from '../../../cards/shuffle-move.ts';
import type {
  BlackjackMove,
  BlackjackState,
  BlackjackView,
} from '../../../games/blackjack/rules.ts';
import { narrate, rulesText, verdict, words } from '../../../games/blackjack/words.ts';
import type { Front } from '../front.ts';
import { dialogue } from './dialogue.ts';
import { screen } from './screen.ts';

export const front: Front<BlackjackState, BlackjackMove, BlackjackView> = {
  dialogue,
  screen,
  rules: rulesText,
  narrate,
  verdict,
  moveName: (move) => (isShuffle(move) ? words.shuffled : words[move]),
  summary: ({ tally }) => tally,
};
