import { InputError } from '../../../core/errors.ts';
import { flag, integer, parsed } from '../../../core/options.ts';
import { quote, text } from '../../../core/text.ts';
import { starterField } from '../../../games/catalog.ts';
import { analysis, lessons, puzzles } from '../../../games/connect4/activities.ts';
import { cleanSize, fields } from '../../../games/connect4/options.ts';
import { command } from '../../cli/command.ts';
import { json, plain, threads } from '../../cli/common-fields.ts';
import { kaggle } from '../../commands/rating-fields.ts';
import type { GameCommands } from '../game-command.ts';

const MOST_SECONDS = 1_000_000;

function parseSeconds(typed: string): number {
  const seconds = Number(typed.replace(',', '.').replace(/\s*s\s*$/i, ''));
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InputError(
    text(
      `--time must be a number of seconds, above 0 and up to ${MOST_SECONDS}, not ${quote(typed)}`,
      `--time doit être un nombre de secondes, de plus de 0 à ${MOST_SECONDS}, et non ${quote(typed)}`,
      `--time muss eine Anzahl Sekunden sein, über 0 und bis ${MOST_SECONDS}, nicht ${quote(typed)}`,
    ),
  );
}

export const SOLVE_FIELDS = {
  size: parsed(fields.size.label, 'WxH', cleanSize, '7x6'),
  all: flag(text('Score every column', 'Évaluer chaque colonne', 'Jede Spalte bewerten')),
  weak: flag(
    text(
      'Only say win (1), draw (0) or loss (-1)',
      'Dire seulement victoire (1), nulle (0) ou défaite (-1)',
      'Nur Sieg (1), Remis (0) oder Niederlage (-1) nennen',
    ),
  ),
  line: flag(
    text(
      'Give best play to the end',
      "Donner la meilleure suite jusqu'à la fin",
      'Die beste Folge bis zum Ende nennen',
    ),
  ),
  time: parsed(
    text(
      'Stop after this long, and estimate the rest',
      "S'arrêter après ce délai et estimer le reste",
      'Nach dieser Zeit aufhören und den Rest schätzen',
    ),
    'SECONDS',
    parseSeconds,
    undefined,
  ),
  book: flag(text('The opening book', "Le livre d'ouvertures", 'Das Eröffnungsbuch'), true),
  threads,
  table: integer(
    text("The solver's memory, in MB", 'Mémoire du solveur, en Mo', 'Speicher des Lösers in MB'),
    [1, 4000],
    undefined,
  ),
  pons: flag(
    text(
      "Answer as Pascal Pons's solver does",
      'Répondre comme le solveur de Pascal Pons',
      'Antworten wie der Löser von Pascal Pons',
    ),
  ),
  a: flag(text('Short for --pons --all', 'Comme --pons --all', 'Kurz für --pons --all')),
  w: flag(text('Short for --pons --weak', 'Comme --pons --weak', 'Kurz für --pons --weak')),
  b: parsed(
    text(
      'The same as --pons. The file is not read, since Tapis has its own book',
      "Comme --pons. Le fichier n'est pas lu, car Tapis a son propre livre",
      'Wie --pons. Die Datei wird nicht gelesen, da Tapis ein eigenes Buch hat',
    ),
    'FILE',
    (path) => path,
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
  examples: [
    'tapis connect4 solve 4453 --all',
    'tapis connect4 solve 4453 --line',
    'tapis connect4 solve 4455 --size 8x8 --all --time 2',
    'tapis connect4 solve --no-book < positions.txt',
  ],
  run: async (options, context) => (await import('./solve.ts')).run(options, context),
});

export const connect4: GameCommands<'connect4'> = {
  fields,
  ratingFields: { kaggle },
  playFields: {
    first: starterField,
    moves: parsed(
      text(
        'Start from the position after these moves',
        'Partir de la position après ces coups',
        'Nach diesen Zügen weiterspielen',
      ),
      'MOVES',
      (typed) => typed,
      undefined,
    ),
  },
  asked: ['size', 'level', 'first'],
  examples: [
    'tapis connect4 --size 7x6 --first human',
    'tapis connect4 --humans 2',
    'tapis connect4 --size 7x6 --moves 4453 --level best',
    'tapis puissance4 --plain --lang fr --level first',
  ],
  subcommands: [solve],
  activities: [lessons, puzzles, analysis],
  load: () => import('./index.ts'),
};
