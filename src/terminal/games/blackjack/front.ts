import { wantsCasino } from '../../../games/blackjack/options.ts';
import type {
  BlackjackMatch,
  BlackjackMove,
  BlackjackState,
  BlackjackView,
} from '../../../games/blackjack/rules.ts';
import { isCasino } from '../../../games/blackjack/rules.ts';
import { moveName, narrate, rulesText, verdict } from '../../../games/blackjack/words.ts';
import type { Dialogue, Front, Screen } from '../front.ts';
import { moved, opening } from './bankroll.ts';
import { dialogue as casinoDialogue } from './casino/dialogue.ts';
import { screen as casinoScreen } from './casino/screen.ts';
import { dialogue as simpleDialogue } from './simple/dialogue.ts';
import { screen as simpleScreen } from './simple/screen.ts';

// A match keeps its rules, so each of these is only ever handed views of its own kind.
function dialogueOf(view: BlackjackView): Dialogue<BlackjackView, BlackjackMove> {
  return isCasino(view) ? casinoDialogue : simpleDialogue;
}

function screenOf(view: BlackjackView): Screen<BlackjackView, BlackjackMove> {
  return isCasino(view) ? casinoScreen : simpleScreen;
}

export const front: Front<BlackjackState, BlackjackMove, BlackjackView> = {
  dialogue: {
    // The sheet's dialogue is one hand long.
    options: (given) => (wantsCasino(given) ? {} : { hands: 1 }),
    recap: (scene) => dialogueOf(scene.view).recap?.(scene) ?? [],
    prompt: (scene) => dialogueOf(scene.view).prompt(scene),
    read: (answer, scene) => dialogueOf(scene.view).read(answer, scene),
    report: (before, scene) => dialogueOf(before).report?.(before, scene),
  },
  screen: {
    draw: (canvas, frame) => screenOf(frame.view).draw(canvas, frame),
    choices: (view, moves) => screenOf(view).choices(view, moves),
    cursor: (view, moves) => screenOf(view).cursor?.(view, moves),
    keys: (view) => screenOf(view).keys(view),
    pause: (before, after) => screenOf(after).pause(before, after),
  },
  rules: ({ options }) => rulesText(options),
  narrate,
  verdict,
  moveName,
  summary: (view) => (isCasino(view) ? { ...view.tally, chips: view.chips } : view.tally),
  opening,
  moved,
  coach: async () => (await import('../../../games/blackjack/coach.ts')).coach,
  async sumUp(match, reviewed) {
    const { reckon, reckoningFacts } = await import('../../../games/blackjack/reckoning.ts');
    const reckoning = reckon(match as BlackjackMatch, reviewed);
    return { json: reckoning, facts: reckoningFacts(reckoning) };
  },
};
