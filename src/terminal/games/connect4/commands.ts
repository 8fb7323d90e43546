import { flag, integer, parsed } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { cleanSize, fields } from '../../../games/connect4/options.ts';
import { command } from '../../cli/command.ts';
import { json, plain, threads } from '../../cli/common-fields.ts';
import type { GameCommands } from '../game-command.ts';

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

export const connect4: GameCommands = {
  fields,
  asked: ['size', 'level', 'first'],
  examples: [
    'tapis connect4 --size 7x6 --first human',
    'tapis connect4 --humans 2',
    'tapis puissance4 --plain --lang fr --level first',
  ],
  subcommands: [solve],
  load: () => import('./index.ts'),
};
