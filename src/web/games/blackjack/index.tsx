import type { VNode } from 'preact';
import { compose } from '../../../core/text.ts';
import { namedTablesLabel } from '../../../games/blackjack/casino/named-tables.ts';
import { excludedRules, type Table } from '../../../games/blackjack/casino/table.ts';
import { casinoWords } from '../../../games/blackjack/casino/words.ts';
import { description } from '../../../games/blackjack/description.ts';
import { casinoFields } from '../../../games/blackjack/options.ts';
import { type BlackjackView, isCasino } from '../../../games/blackjack/rules.ts';
import { words } from '../../../games/blackjack/simple/words.ts';
import { KEYS, moveName } from '../../../games/blackjack/words.ts';
import type { Keys, WebGameOf } from '../web-game.ts';
import { actionsAt, betWords, DEAL_KEY } from './casino/actions.tsx';
import { CasinoBoard } from './casino/board.tsx';
import { coach } from './coach.ts';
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

const SIMPLE_KEYS: Keys = [
  [KEYS.draw, words.draw],
  [KEYS.stand, words.stand],
  [DEAL_KEY, words.again],
];

function casinoKeys(table: Table): Keys {
  const { moves, deal, stake } = casinoWords;
  return [
    ['← →', stake],
    ['↑', betWords.raise],
    ['↓', betWords.lower],
    // One key does both, since they are never on offer together.
    [DEAL_KEY, compose((language) => `${deal[language]} / ${moves.decline[language]}`)],
    ...[...actionsAt(table), 'insure' as const].map((move) => [KEYS[move], moves[move]] as const),
  ];
}

export const webGame: WebGameOf<'blackjack'> = {
  ...description,
  Board,
  moveName,
  coach,
  keys: (options) => (options.rules === 'casino' ? casinoKeys(options) : SIMPLE_KEYS),
  presetsLabel: namedTablesLabel,
  hiddenOptions: (chosen) =>
    chosen.rules === 'casino' ? ['chips', ...excludedRules(chosen)] : Object.keys(casinoFields),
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
