import { shortName } from '../../../cards/names.ts';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { fold, joinedBy, labelled, text } from '../../../core/text.ts';
import { description } from '../../../games/bataille/description.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { isBattle } from '../../../games/bataille/trick.ts';
import { cardCount, seatLabel, trickCount, words } from '../../../games/bataille/words.ts';
import { SCREEN_WIDTH, shorten } from '../../screen/canvas.ts';
import { drawCard, drawRow } from '../../screen/cards.ts';
import type { Dialogue, Screen, TerminalGameOf } from '../terminal-game.ts';

const screen: Screen<BatailleView, BatailleMove> = {
  draw(canvas, { view, names, language }) {
    const { counts, lastTrick } = view;
    const room = Math.min(30, Math.floor(SCREEN_WIDTH / counts.length));
    const barWidth = Math.min(16, room - 2);
    for (const [seat, count] of counts.entries()) {
      const middle = Math.round(SCREEN_WIDTH / 2 + room * (seat - (counts.length - 1) / 2));
      const name = shorten(seatLabel(itemAt(names, seat))[language], room - 1);
      const filled = Math.ceil((barWidth * count) / Math.max(1, sum(counts)));
      canvas.centre(1, name, count > 0 ? ['bold'] : ['dim'], middle);
      if (count > 0) drawCard(canvas, [middle - 4, 2], undefined, { language });
      canvas.centre(7, cardCount(count)[language], [], middle);
      canvas.centre(8, '━'.repeat(filled).padEnd(barWidth, '┄'), ['green'], middle);

      const laid = (lastTrick?.layers.flat() ?? []).filter((card) => card.seat === seat);
      // If a battle does not fit, its last cards are shown, because they decide it.
      const shown = laid.slice(-Math.floor((room - 4) / 4)).map(({ card }) => card);
      drawRow(canvas, [middle, 10], shown, { language, room: room - 1 });
      if (lastTrick?.winner === seat) {
        canvas.centre(15, `▲ +${lastTrick.layers.flat().length}`, ['bold', 'green'], middle);
      }
    }
    if (lastTrick && isBattle(lastTrick)) {
      canvas.centre(9, words.battle[language], ['bold', 'yellow']);
    }
    canvas.centre(16, trickCount(view.tricks)[language], ['dim']);
  },
  choices: () => [
    { move: 'flip', key: 'enter' },
    { move: 'stop', key: 's' },
  ],
  keys: () => [
    ['↵', words.flip],
    ['s', words.stop],
  ],
  pause: (_before, after) => (after.phase === 'gathering' ? 0 : 250),
};

const PROMPT = text(
  "Enter plays a trick, 's' stops the game: ",
  "Entrée joue un pli, 's' arrête la partie : ",
  "Enter spielt einen Stich, 's' beendet das Spiel: ",
);

const ANSWERS = { flip: ['', 'f', 'flip'], stop: ['s', 'stop', 'arreter', 'stopp'] };

const dialogue: Dialogue<BatailleView, BatailleMove> = {
  situation: ({ view, names, language }) => [
    view.counts
      .map((count, seat) => labelled(seatLabel(itemAt(names, seat)), cardCount(count))[language])
      .join(' · '),
  ],
  prompt: ({ language }) => PROMPT[language],
  read: (answer) =>
    (['flip', 'stop'] as const).find((move) => ANSWERS[move].includes(fold(answer))),
};

export const terminalGame: TerminalGameOf<'bataille'> = {
  ...description,
  dialogue,
  screen,
  reveal: ({ piles }, names, language) =>
    piles.map((pile, seat) => {
      return labelled(itemAt(names, seat), joinedBy(' ', pile.map(shortName)))[language];
    }),
};
