import { capitalised } from '../../../core/text.ts';
import type { JassOptions } from '../../../games/jass/options.ts';
import { refusal } from '../../../games/jass/refusals.ts';
import type { JassMove, JassView } from '../../../games/jass/state.ts';
import { brokenRule } from '../../../games/jass/tricks.ts';
import { callNames, narrate, rulesText } from '../../../games/jass/words.ts';
import { coachWords } from '../../coach/words.ts';
import { settings } from '../../shell/settings.ts';
import type { Table } from '../table.ts';
import { Board } from './board.tsx';
import { coaching } from './coaching.tsx';
import { namingOf } from './naming.ts';
import { justTaken, prompt, roundIsOver, TRICK_SHOWN_MS } from './scene.ts';
import { words } from './words.ts';

/** In milliseconds at normal speed. */
const PAUSES = { card: 550, call: 1100, gathering: 350, melds: 1500 };

export const table: Table<JassOptions, JassMove, JassView> = {
  Board,
  coaching,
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

  teams: [
    [0, 2],
    [1, 3],
  ],

  refusal({ hand, round: { trick, contract } }, move) {
    const card = hand.find((card) => card === move);
    const rule = card && contract && brokenRule(card, hand, trick.cards, contract);
    return rule && refusal(rule).text;
  },

  pause({ view, turn }) {
    if (roundIsOver(view)) return Infinity;
    if (turn === 'chance') return 0;
    const { tricks, trick, melds } = view.round;
    if (!justTaken(view)) return trick.cards.length === 0 ? PAUSES.call : PAUSES.card;
    const reading = tricks.length === 1 && melds.length > 0 ? PAUSES.melds : 0;
    return TRICK_SHOWN_MS + PAUSES.gathering + reading;
  },

  narrate(scene) {
    const step = scene.steps.at(-1);
    if (!step) return [];
    const lines = narrate(step.before, step.after, scene.names, namingOf(settings.value.pack));
    const asked = scene.players[scene.seat]?.kind === 'human' ? prompt(scene) : undefined;
    return asked ? [...lines, asked] : lines;
  },

  sound({ view, outcome, seat, steps }) {
    if (outcome) return outcome.winners.includes(seat) ? 'win' : 'loss';
    if (steps.at(-1)?.by === 'chance') return 'shuffle';
    if (justTaken(view)) return 'gather';
    return view.round.trick.cards.length > 0 ? 'card' : undefined;
  },
};
