import type { VNode } from 'preact';
import { costliestFirst } from '../../../core/coach.ts';
import { sum } from '../../../core/statistics.ts';
import { joinedBy } from '../../../core/text.ts';
import {
  excludedRules,
  namedTablesLabel,
  type Table,
} from '../../../games/blackjack/casino/table.ts';
import { description } from '../../../games/blackjack/description.ts';
import { casinoFields } from '../../../games/blackjack/options.ts';
import {
  type BlackjackMove,
  type BlackjackView,
  isCasino,
} from '../../../games/blackjack/rules.ts';
import type * as tasks from '../../../games/blackjack/tasks.ts';
import {
  KEYS,
  moveName,
  moveNames,
  type NamedMove,
  tableText,
} from '../../../games/blackjack/words.ts';
import { standardCoach, type WebCoach } from '../../coach/web-coach.ts';
import { tasksOf } from '../../worker/client.ts';
import type { Keys, WebGameOf } from '../web-game.ts';
import { betWords } from './betting.tsx';
import { CasinoBoard } from './casino-board.tsx';
import { SimpleBoard } from './simple-board.tsx';
import { actionsAt, type BlackjackProps } from './table.tsx';

function Board(props: BlackjackProps<BlackjackView>): VNode {
  if (isCasino(props.view)) return <CasinoBoard {...props} view={props.view} />;
  return <SimpleBoard {...props} view={props.view} />;
}

function keysOf(moves: readonly NamedMove[]): Keys {
  return moves.map((move) => [KEYS[move], moveNames[move]]);
}

function casinoKeys(table: Table): Keys {
  return [
    ['← →', tableText.stake],
    ['↑', betWords.raise],
    ['↓', betWords.lower],
    // One key does both, since they are never on offer together.
    [KEYS.again, joinedBy(' / ', [tableText.deal, moveNames.decline])],
    ...keysOf([...actionsAt(table), 'insure']),
  ];
}

const coach: WebCoach<BlackjackMove, BlackjackView> = {
  ...standardCoach(moveName),
  // A player can leave only between two hands, where there is no card to advise on.
  advises: (_view, moves) => !moves.includes('leave'),
  offersReview: (view) =>
    view.phase === 'settled' || (view.phase === 'betting' && Boolean(view.round)),
  place: (view) => tableText[isCasino(view) ? 'round' : 'hand'](sum(Object.values(view.tally)) + 1),
  compareMistakes: costliestFirst,
  summarise: (record, reviewed, signal) =>
    tasksOf<typeof tasks>('blackjack', signal).reckonRecord(record, reviewed),
};

export const webGame: WebGameOf<'blackjack'> = {
  ...description,
  Board,
  moveName,
  coach,
  keys: (options) =>
    options.rules === 'casino' ? casinoKeys(options) : keysOf(['draw', 'stand', 'again']),
  presetsLabel: namedTablesLabel,
  hiddenOptions: (chosen) =>
    chosen.rules === 'casino' ? ['chips', ...excludedRules(chosen)] : Object.keys(casinoFields),
  // The only move that is not the person's is a shuffle, which should not keep them waiting.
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
