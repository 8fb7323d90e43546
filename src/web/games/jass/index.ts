import { capitalised } from '../../../core/text.ts';
import { roundIsOver } from '../../../games/jass/round.ts';
import type { JassOptions } from '../../../games/jass/schieber/options.ts';
import { rulesText } from '../../../games/jass/schieber/rules-text.ts';
import type { JassMove, JassView } from '../../../games/jass/schieber/state.ts';
import { callNames, narrate } from '../../../games/jass/schieber/words.ts';
import { coachWords } from '../../coach/words.ts';
import { settings } from '../../shell/settings.ts';
import type { WebGame } from '../web-game.ts';
import { Board } from './board.tsx';
import { justTaken, prompt, TRICK_SHOWN_MS } from './scene.ts';
import { moveName } from './table/coaching.tsx';
import { words } from './words.ts';

/** In milliseconds at normal speed. */
const PAUSES = { card: 550, call: 1100, gathering: 350, melds: 1500 };

export const webGame: WebGame<JassOptions, JassMove, JassView> = {
  Board,
  drawsAdvice: true,
  moveName,
  narrate: (before, after, names) => narrate(before, after, names, settings.value.pack),
  prompt,
  rules: (options) => [
    ...rulesText(options),
    ...(settings.value.pack === 'swiss' ? [words.swissPack] : []),
  ],
  keys: [
    ['← →', words.pickCard],
    ['↵', words.playCard],
    ['p', capitalised(callNames.push)],
    ['l', words.lastTrick],
    ['s', words.slate],
    ['n', words.nextRound],
    ['r', coachWords.review],
    ['c', words.allHands],
    ['d', words.sameDeal],
  ],

  pause({ view, turn }) {
    if (roundIsOver(view)) return Infinity;
    if (turn === 'chance') return 0;
    const { tricks, trick, melds } = view.round;
    if (!justTaken(view)) return trick.cards.length === 0 ? PAUSES.call : PAUSES.card;
    const reading = tricks.length === 1 && melds.length > 0 ? PAUSES.melds : 0;
    return TRICK_SHOWN_MS + PAUSES.gathering + reading;
  },

  sound({ view, outcome, seat, steps }) {
    if (outcome) return outcome.winners.includes(seat) ? 'win' : 'loss';
    if (steps.at(-1)?.by === 'chance') return 'shuffle';
    if (justTaken(view)) return 'gather';
    return view.round.trick.cards.length > 0 ? 'card' : undefined;
  },
};
