import { text } from '../../../core/text.ts';
import { fields } from '../../../games/blackjack/options.ts';
import { deck } from '../../cli/common-fields.ts';
import { gameCommand } from '../game-command.ts';

export const blackjack = gameCommand({
  name: 'blackjack',
  fields,
  playFields: { deck },
  presets: [
    {
      label: text('Simple: aces count 1', "Simple : l'as vaut 1", 'Einfach: Ass zählt 1'),
      options: {},
    },
  ],
  asked: ['hands'],
  examples: ['tapis blackjack', 'tapis blackjack --plain --deck "C7 C12"'],
  front: async () => (await import('./front.ts')).front,
});
