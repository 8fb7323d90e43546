// The commands that rate players, with a subcommand for each game.
import { fileURLToPath } from 'node:url';
import { InputError } from '../../core/errors.ts';
import { type Field, flag, integer, parsed } from '../../core/options.ts';
import { labelled, type Text, text, verbatim } from '../../core/text.ts';
import { catalog, GAME_NAMES, type GameName, gameNamed } from '../../games/catalog.ts';
import { type Command, command } from '../cli/command.ts';
import { json, plain, seed, threads, timeout } from '../cli/common-fields.ts';
import { gameCommands } from '../games/list.ts';

const MANUAL = fileURLToPath(new URL('../../../docs/bots.md', import.meta.url));

const words = {
  heading: text('Games', 'Jeux', 'Spiele'),
  players: text(
    `A player is a level, a file (.py, .java, .jar, .mjs), exec:COMMAND or, in a tournament, a folder of such files. How to write one:\n${MANUAL}`,
    `Un joueur est un niveau, un fichier (.py, .java, .jar, .mjs), exec:COMMANDE ou, dans un tournoi, un dossier de tels fichiers. Pour en écrire un (en anglais) :\n${MANUAL}`,
    `Ein Spieler ist eine Stärke, eine Datei (.py, .java, .jar, .mjs), exec:BEFEHL oder im Turnier ein Ordner solcher Dateien. So schreibst du einen (auf Englisch):\n${MANUAL}`,
  ),
  games: text('Games to play', 'Parties à jouer', 'Anzahl Spiele'),
  rounds: text('Rounds to play', 'Donnes à jouer', 'Anzahl Runden'),
  gamesEach: text('Games for each pairing', 'Parties par rencontre', 'Spiele pro Paarung'),
  roundsEach: text('Rounds for each pairing', 'Donnes par rencontre', 'Runden pro Paarung'),
  usage: (example: string): Text =>
    text(
      `name a game and its players: ${example}`,
      `indiquez un jeu et ses joueurs : ${example}`,
      `ein Spiel und seine Spieler angeben: ${example}`,
    ),
  noDecisions: (game: Text): Text =>
    text(
      `${game.en} has no decisions, so there is nothing to rank`,
      `${game.fr} ne comporte aucune décision : il n'y a rien à classer`,
      `${game.de} hat keine Entscheidungen, also gibt es keine Rangliste`,
    ),
};

function count(label: Text, byDefault: number): Field<number> {
  return integer(label, [1, 10_000_000], byDefault);
}

function headingOf(name: GameName) {
  const { aliases = [], title, levels } = catalog[name];
  const summary = labelled(title, verbatim(levels.join(', ')));
  return { name, aliases, summary, group: words.heading, notes: words.players };
}

function arenaOf(name: GameName): Command {
  return command({
    ...headingOf(name),
    args: ['<A>', '<B>'],
    fields: {
      ...gameCommands[name].fields,
      games: count(catalog[name].ratedByRounds ? words.rounds : words.games, 200),
      timeout,
      seed,
      json,
      plain,
    },
    examples: [
      `tapis arena ${name} medium random --games 100`,
      `tapis arena ${name} bot.py medium`,
    ],
    run: async (options, context) => (await import('./arena.ts')).run(name, options, context),
  });
}

export const arena = command({
  name: 'arena',
  summary: text(
    'Rate two levels or bots against each other',
    "Faire jouer deux niveaux ou bots l'un contre l'autre",
    'Zwei Spielstärken oder Bots gegeneinander antreten lassen',
  ),
  fields: {},
  notes: words.players,
  examples: [
    'tapis arena jass medium random --games 1000',
    'tapis arena jass hard http://127.0.0.1:5000/my_bot',
    'tapis arena connect4 "exec:python3 bot.py" easy --size 7x6',
  ],
  subcommands: GAME_NAMES.map(arenaOf),
  async run() {
    throw new InputError(words.usage('tapis arena jass medium random'));
  },
});

export const TOURNAMENT_FIELDS = {
  games: count(words.gamesEach, 100),
  timeout,
  threads,
  seed,
  save: parsed(
    text(
      'Keep the games, the logs and a page in this folder, and resume from it',
      'Garder les parties, les journaux et une page dans ce dossier, et reprendre de là',
      'Spiele, Protokolle und eine Seite in diesem Ordner ablegen und dort fortsetzen',
    ),
    'FOLDER',
    (path) => path,
    undefined,
  ),
  csv: flag(
    text('Print the standings as CSV', 'Afficher le classement en CSV', 'Rangliste als CSV'),
  ),
  json,
  plain,
};

function tournamentOf(name: GameName): Command {
  return command({
    ...headingOf(name),
    args: ['<PLAYER...>'],
    fields: {
      ...gameCommands[name].fields,
      ...TOURNAMENT_FIELDS,
      games: count(catalog[name].ratedByRounds ? words.roundsEach : words.gamesEach, 100),
    },
    examples: [
      `tapis tournament ${name} random easy medium`,
      `tapis tournament ${name} bots/ medium --timeout 0.5 --save results`,
    ],
    run: async (options, context) => (await import('./tournament.ts')).run(name, options, context),
  });
}

export const tournament = command({
  name: 'tournament',
  summary: text(
    'Rank levels and bots of your own in a round robin',
    'Classer des niveaux et vos propres bots dans un tournoi',
    'Spielstärken und eigene Bots in einem Turnier rangieren',
  ),
  args: ['[GAME]', '[PLAYER...]'],
  fields: TOURNAMENT_FIELDS,
  notes: words.players,
  examples: [
    'tapis tournament connect4 bots/ easy medium --size 7x6 --save results',
    'tapis tournament jass "Ada=exec:java Ada.java" ./bot.mjs medium',
    'tapis tournament blackjack bot.py hard best --rules casino --games 1000',
  ],
  subcommands: GAME_NAMES.filter((name) => catalog[name].opponent !== 'luck').map(tournamentOf),
  async run(_options, { args: [typed] }) {
    const listing = typed === undefined ? undefined : catalog[gameNamed(typed)];
    if (listing?.opponent === 'luck') throw new InputError(words.noDecisions(listing.title));
    throw new InputError(words.usage('tapis tournament jass random easy medium'));
  },
});
