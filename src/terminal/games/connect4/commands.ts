import { choice, flag, integer, parsed } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { cleanSize, fields } from '../../../games/connect4/options.ts';
import { command } from '../../cli/command.ts';
import { json, plain, threads } from '../../cli/common-fields.ts';
import { gameCommand } from '../game-command.ts';

const first = choice(text('Who starts', 'Qui commence', 'Wer beginnt'), [
  ['computer', text('the computer', "l'ordinateur", 'der Computer')],
  ['human', text('you', 'vous', 'du')],
]);

export const SOLVE_FIELDS = {
  size: parsed(fields.size.label, 'WxH', cleanSize, '7x6'),
  all: flag(text('Score every column', 'Évaluer chaque colonne', 'Jede Spalte bewerten')),
  book: flag(text('The opening book', "Le livre d'ouvertures", 'Das Eröffnungsbuch'), true),
  threads,
  table: integer(
    text("The table's size in MB", 'Taille de la table, en Mo', 'Grösse der Tabelle in MB'),
    [1, 4000],
    undefined,
  ),
  plain,
  json,
};

const solve = command({
  name: 'solve',
  summary: text(
    'Give the exact score of a position, or of each line of input',
    "Donner le score exact d'une position, ou de chaque ligne reçue",
    'Den exakten Wert einer Stellung oder jeder Eingabezeile nennen',
  ),
  args: ['[MOVES]'],
  fields: SOLVE_FIELDS,
  examples: ['tapis connect4 solve 4453 --all', 'tapis connect4 solve --no-book < positions.txt'],
  run: async (options, context) => (await import('./solve.ts')).run(options, context),
});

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
  subcommands: [solve],
  front: async () => (await import('./front.ts')).front,
});
