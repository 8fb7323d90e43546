import { description } from '../../../games/bataille/description.ts';
import { words as moveWords } from '../../../games/bataille/words.ts';
import type { WebGameOf } from '../web-game.ts';
import { Board, KEYS } from './board.tsx';
import { Lobby } from './lobby.tsx';
import { watchingTime } from './trick.tsx';
import { words } from './words.ts';

export const webGame: WebGameOf<'bataille'> = {
  ...description,
  Board,
  Lobby,
  moveName: (move) => (move === 'stop' ? moveWords.stop : moveWords.flip),
  drawsPast: true,
  keys: () => [
    [KEYS.flip, moveWords.flip],
    [KEYS.auto, moveWords.auto],
    [KEYS.stop, moveWords.stop],
    [KEYS.newGame, words.newGame],
  ],
  // The lobby asks for the number of cards.
  hiddenOptions: () => ['piles', 'each'],
  pause: ({ view, turn }) => (turn === 'chance' ? 0 : watchingTime(view)),
  sound({ outcome, seat, steps }) {
    if (outcome) return outcome.winners.includes(seat) ? 'win' : 'loss';
    const step = steps.at(-1);
    if (step?.before.phase === 'dealing') return 'shuffle';
    return step?.move === 'flip' ? 'card' : undefined;
  },
};
