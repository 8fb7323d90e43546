import type { VNode } from 'preact';
import { type BlackjackOptions, casinoFields } from '../../../games/blackjack/options.ts';
import {
  type BlackjackMove,
  type BlackjackView,
  isCasino,
} from '../../../games/blackjack/rules.ts';
import { words } from '../../../games/blackjack/simple/words.ts';
import { KEYS } from '../../../games/blackjack/words.ts';
import type { WebGame } from '../web-game.ts';
import { DEAL_KEY } from './casino/actions.tsx';
import { CasinoBoard } from './casino/board.tsx';
import type { BlackjackProps } from './hand.tsx';
import { SimpleBoard } from './simple-board.tsx';

function Board(props: BlackjackProps<BlackjackView>): VNode {
  const { view } = props;
  return isCasino(view) ? (
    <CasinoBoard {...props} view={view} />
  ) : (
    <SimpleBoard {...props} view={view} />
  );
}

export const webGame: WebGame<BlackjackOptions, BlackjackMove, BlackjackView> = {
  Board,
  keys: [
    [KEYS.draw, words.draw],
    [KEYS.stand, words.stand],
    [DEAL_KEY, words.again],
  ],
  hiddenOptions: ['chips'],
  idleOptions: ({ rules }) => (rules === 'casino' ? [] : Object.keys(casinoFields)),
  // Only the shuffle could wait, and the next card should be one key press away.
  pause: () => 0,
  sound({ view, steps }) {
    const { by, move } = steps.at(-1) ?? {};
    // The board sounds the house's cards as it turns them.
    if (isCasino(view))
      return by === 'chance' ? 'shuffle' : view.round?.settlement ? undefined : 'card';
    if (move === 'again') return 'shuffle';
    if (move !== 'draw') return undefined;
    return view.result ? 'loss' : 'card';
  },
};
