import { h, type VNode } from 'preact';
import { sum } from '../../../core/statistics.ts';
import { casinoWords } from '../../../games/blackjack/casino/words.ts';
import { KEYS } from '../../../games/blackjack/keys.ts';
import { type BlackjackOptions, casinoFields } from '../../../games/blackjack/options.ts';
import {
  type BlackjackMove,
  type BlackjackView,
  isCasino,
} from '../../../games/blackjack/rules.ts';
import { words } from '../../../games/blackjack/simple/words.ts';
import { moveName, narrate, rulesText } from '../../../games/blackjack/words.ts';
import type { Table, TableProps } from '../table.ts';
import { moved, opening } from './bankroll.ts';
import { BlackjackBoard } from './board.tsx';
import { DEAL_KEY } from './casino/actions.tsx';
import { CasinoBoard } from './casino/board.tsx';
import { Summary } from './summary.tsx';

type Blackjack = Table<BlackjackOptions, BlackjackMove, BlackjackView>;

function Board(props: TableProps<BlackjackOptions, BlackjackMove, BlackjackView>): VNode {
  // A match keeps its rules, so its options, moves and views are all of the view's kind.
  const board = (isCasino(props.view) ? CasinoBoard : BlackjackBoard) as Blackjack['Board'];
  return h(board, props) as VNode;
}

export const table: Blackjack = {
  Board,
  rules: rulesText,
  keys: [
    [KEYS.draw, words.draw],
    [KEYS.stand, words.stand],
    [DEAL_KEY, words.again],
  ],
  hiddenOptions: ['chips'],
  idleOptions: ({ rules }) => (rules === 'casino' ? [] : Object.keys(casinoFields)),
  coaching: {
    moveName,
    advises: (_view, moves) => !moves.includes('leave'),
    atBreak: (view) =>
      view.phase === 'settled' || (view.phase === 'betting' && Boolean(view.round)),
    place: (view) => casinoWords.round(sum(Object.values(view.tally)) + 1),
    costliestFirst: true,
    Summary,
  },
  opening,
  moved,
  // Only the shuffle could wait, and the next card should be one key press away.
  pause: () => 0,
  narrate: ({ steps }) => steps.slice(-1).flatMap(({ before, after }) => narrate(before, after)),
  sound({ view, steps }) {
    const { by, move } = steps.at(-1) ?? {};
    // The board sounds the house's cards as it turns them.
    if (isCasino(view))
      return by === 'chance' ? 'shuffle' : view.round?.settlement ? undefined : 'card';
    if (move === 'again') return 'shuffle';
    if (move !== 'draw') return undefined;
    return view.result ? 'loss' : 'card';
  },
  tally({ view }) {
    const { won, lost } = view.tally;
    return { won, lost, drawn: isCasino(view) ? view.tally.pushed : 0 };
  },
};
