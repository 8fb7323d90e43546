import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import type { JassDescription } from '../../../games/jass/description.ts';
import type { TableState, TableView } from '../../../games/jass/round.ts';
import { cardList } from '../../../games/jass/words.ts';
import { padded } from '../../screen/canvas.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { afterRound } from './after-round.ts';
import { jassCoach } from './coach.ts';

/** The parts of a `TerminalGame` that all forms of Jass share, worded for one pack. */
export function formIn<Options, State extends TableState, Move, View extends TableView>(
  pack: Pack,
  description: JassDescription<Options, State, Move, View>,
): Omit<TerminalGame<Options, State, Move, View>, 'dialogue' | 'screen'> {
  const { rules, narrate, moveName } = description;
  return {
    ...description,
    rules: (options) => rules(options, pack),
    narrate: (before, after, names) => narrate(before, after, names, pack),
    coach: jassCoach(pack, moveName),
    reveal: ({ hands }, names, language) =>
      hands.map((hand, seat) => {
        return `${padded(itemAt(names, seat)[language], 13)} ${cardList(hand, language, pack)}`;
      }),
    extras: (match, language) => afterRound({ match, language, pack, moveName }),
  };
}
