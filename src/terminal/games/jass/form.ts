// What a form of Jass gives the terminal, and the `TerminalGame` that is made of it.

import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Description } from '../../../games/description.ts';
import { reword } from '../../../games/jass/coach/coaching.ts';
import type { TableState, TableView } from '../../../games/jass/round.ts';
import { cardList } from '../../../games/jass/words.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { afterRound, reviewParts } from './after-round.ts';

type Worded<O, S, M, V> = Pick<Description<O, S, M, V>, 'rules' | 'narrate' | 'moveName'>;

/** The parts that all forms share, with the description's words bound to one pack. */
export function formIn<O, S extends TableState, M, V extends TableView>(
  pack: Pack,
  { rules, narrate, moveName }: Required<Worded<O, S, M, V>>,
): Omit<TerminalGame<S, M, V>, 'dialogue' | 'screen'> &
  Worded<O, S, M, V> &
  Pick<Description, 'reword'> {
  return {
    rules: (options) => rules(options, pack),
    narrate: (before, after, names) => narrate(before, after, names, pack),
    moveName: (move) => moveName(move, pack),
    reword: (phrase) => reword(phrase, pack),
    reveal: ({ hands }, names, language) =>
      hands.map((hand, seat) => {
        return `${itemAt(names, seat)[language].padEnd(13)} ${cardList(hand, language, pack)}`;
      }),
    reviewParts: (match, language) => reviewParts({ match, language, pack, moveName }),
    extras: (match, language) => afterRound({ match, language, pack, moveName }),
  };
}
