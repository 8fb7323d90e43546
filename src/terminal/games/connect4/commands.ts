import { choice } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { fields } from '../../../games/connect4/options.ts';
import { gameCommand } from '../game-command.ts';

const first = choice(text('Who starts', 'Qui commence', 'Wer beginnt'), [
  ['computer', text('the computer', "l'ordinateur", 'der Computer')],
  ['human', text('you', 'vous', 'du')],
]);

export const connect4 = gameCommand({
  name: 'connect4',
  fields,
  playFields: { first },
  presets: [
    { label: text('Square board, 8x8', 'Grille carrée, 8x8', 'Quadratisch, 8x8'), options: {} },
    {
      label: text('Classic board, 7x6', 'Grille classique, 7x6', 'Klassisch, 7x6'),
      options: { size: '7x6' },
    },
    {
      label: text('Two people, 7x6', 'À deux, 7x6', 'Zu zweit, 7x6'),
      options: { size: '7x6', humans: 2 },
    },
  ],
  asked: ['size', 'level', 'first'],
  examples: [
    'tapis connect4 --size 7x6 --first human',
    'tapis connect4 --humans 2',
    'tapis puissance4 --plain --lang fr --level first',
  ],
  front: async () => (await import('./front.ts')).front,
});
