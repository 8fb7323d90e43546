import { packField } from '../../cards/pack.ts';
import { type Field, integer, parsed } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import { MAIN_GAMES, menuGroups } from '../../games/catalog.ts';
import { command } from '../cli/command.ts';
import { json, plain, save, seed } from '../cli/common-fields.ts';
import { playCommand } from '../games/game-command.ts';
import { gameCommands } from '../games/list.ts';
import { ask, results, starter } from './class.ts';
import { arena, tournament } from './rating.ts';
import { web } from './web-command.ts';

const level = parsed(
  text(
    'Continue against this level, or a bot of your own: FILE or exec:COMMAND',
    'Continuer contre ce niveau, ou votre propre bot : FICHIER ou exec:COMMANDE',
    'Gegen diese Stärke weiterspielen, oder einen eigenen Bot: DATEI oder exec:BEFEHL',
  ),
  'NAME',
  (typed) => typed,
  undefined,
);

export const resume = command({
  name: 'resume',
  summary: text(
    'Continue a saved game, by default the last one',
    'Reprendre une partie, par défaut la dernière',
    'Ein Spiel fortsetzen, standardmässig das letzte',
  ),
  args: ['[FILE]'],
  fields: { level, seed, save, pack: packField, plain },
  examples: ['tapis resume', 'tapis resume game.json'],
  run: async (options, context) => (await import('./resume.ts')).run(options, context),
});

function seat(label: Text): Field<number | undefined> {
  return integer(label, [1, 6], undefined);
}

const replay = command({
  name: 'replay',
  summary: text(
    'Watch a saved game again, by default the last one',
    'Revoir une partie, par défaut la dernière',
    'Ein Spiel nochmals ansehen, standardmässig das letzte',
  ),
  args: ['[FILE]'],
  fields: {
    seat: seat(
      text(
        'Show the game as this seat saw it',
        'Montrer la partie vue de cette place',
        'Das Spiel aus der Sicht dieses Platzes zeigen',
      ),
    ),
    pack: packField,
    plain,
    json,
  },
  examples: ['tapis replay', 'tapis replay game.json --seat 2'],
  run: async (options, context) => (await import('./look-back.ts')).replay(options, context),
});

export const review = command({
  name: 'review',
  summary: text(
    'Find the mistakes in a saved game, by default the last one',
    "Chercher les erreurs d'une partie, par défaut la dernière",
    'Die Fehler in einem Spiel finden, standardmässig im letzten',
  ),
  args: ['[FILE]'],
  fields: {
    seat: seat(
      text(
        'Review only this seat, even if a bot played it',
        "N'examiner que cette place, même celle d'un bot",
        'Nur diesen Platz auswerten, auch den eines Bots',
      ),
    ),
    seed,
    pack: packField,
    plain,
    json,
  },
  examples: ['tapis review', 'tapis review game.json --seat 2'],
  run: async (options, context) => (await import('./look-back.ts')).review(options, context),
});

const savedGames = text('Saved games', 'Parties enregistrées', 'Gespeicherte Spiele');
const bots = text('Bots and tournaments', 'Bots et tournois', 'Bots und Turniere');

/** The whole command line. */
export const tapis = command({
  name: 'tapis',
  summary: text(
    'Blackjack, Jass, Puissance 4 and Bataille. Without a command, a menu opens.',
    "Blackjack, Jass, Puissance 4 et Bataille. Sans commande, un menu s'ouvre.",
    'Blackjack, Jass, Vier gewinnt und Bataille. Ohne Befehl öffnet sich ein Menü.',
  ),
  fields: { seed, plain },
  examples: [
    'tapis jass --rules swisslos',
    'tapis connect4 --size 7x6 --first human',
    'tapis bataille --auto --lang fr',
    'tapis jass --help',
  ],
  subcommands: [
    ...MAIN_GAMES.map((name) => playCommand(name, gameCommands)),
    { ...web, group: menuGroups.play },
    ...[resume, replay, review].map((it) => ({ ...it, group: savedGames })),
    ...[starter, arena, ask, tournament, results].map((it) => ({ ...it, group: bots })),
  ],
  run: async (options, context) => (await import('./menu.ts')).run(options, context),
});
