// The commands that rate players, with a subcommand for each game.
import { fileURLToPath } from 'node:url';
import { InputError } from '../../core/errors.ts';
import type { Field } from '../../core/options.ts';
import { labelled, type Text, text, verbatim } from '../../core/text.ts';
import { catalog, GAME_NAMES, type GameName, gameNamed } from '../../games/catalog.ts';
import { type Command, command } from '../cli/command.ts';
import { gameCommands } from '../games/list.ts';
import { csv, gameCount, RATING_FIELDS } from './rating-fields.ts';

const MANUAL = fileURLToPath(new URL('../../../docs/bots.md', import.meta.url));

const words = {
  heading: text('Games', 'Jeux', 'Spiele'),
  players: text(
    `A player is a level, exec:COMMAND, or a file, folder or zip in Python, Java, C, C++, JavaScript or TypeScript. In a tournament, a folder or a zip is a class, and each item in it is a player. How to write a bot:\n${MANUAL}`,
    `Un joueur est un niveau, exec:COMMANDE, ou un fichier, un dossier ou un zip en Python, Java, C, C++, JavaScript ou TypeScript. Dans un tournoi, un dossier ou un zip est une classe, dont chaque élément est un joueur. Pour écrire un bot (en anglais) :\n${MANUAL}`,
    `Ein Spieler ist eine Stärke, exec:BEFEHL oder eine Datei, ein Ordner oder ein Zip in Python, Java, C, C++, JavaScript oder TypeScript. Im Turnier ist ein Ordner oder ein Zip eine Klasse, und jeder Eintrag darin ein Spieler. So schreibst du einen Bot (auf Englisch):\n${MANUAL}`,
  ),
  games: text('Games to play', 'Parties à jouer', 'Anzahl Spiele'),
  rounds: text('Rounds to play', 'Donnes à jouer', 'Anzahl Runden'),
  roundsEach: text('Rounds for each pairing', 'Donnes par rencontre', 'Runden pro Paarung'),
  usage: (example: string): Text =>
    text(
      `name a game and its players: ${example}`,
      `indiquez un jeu et ses joueurs : ${example}`,
      `gib ein Spiel und seine Spieler an: ${example}`,
    ),
  noDecisions: (game: Text): Text =>
    text(
      `${game.en} has no decisions, so there is nothing to rank`,
      `${game.fr} ne comporte aucune décision : il n'y a rien à classer`,
      `${game.de} hat keine Entscheidungen, also gibt es keine Rangliste`,
    ),
};

/** What the arena and the tournament of one game have in common. */
function forGame(name: GameName, games: Field<number>) {
  const { aliases = [], title, levels } = catalog[name];
  const { fields, ratingFields } = gameCommands[name];
  return {
    name,
    aliases,
    summary: labelled(title, verbatim(levels.join(', '))),
    group: words.heading,
    notes: words.players,
    fields: { ...fields, ...RATING_FIELDS, games, ...ratingFields },
  };
}

function arenaOf(name: GameName): Command {
  return command({
    ...forGame(name, gameCount(catalog[name].ratedByRounds ? words.rounds : words.games, 200)),
    args: ['<A>', '<B>'],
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
  args: ['[GAME]', '[A]', '[B]'],
  fields: {},
  notes: words.players,
  examples: [
    'tapis arena jass medium random --games 1000',
    'tapis arena jass hard http://127.0.0.1:5000/my_bot',
    'tapis arena connect4 "exec:python3 bot.py" easy --size 7x6',
  ],
  subcommands: GAME_NAMES.map(arenaOf),
  async run(_options, { args: [typed] }) {
    // This throws for a game that does not exist.
    if (typed !== undefined) gameNamed(typed);
    throw new InputError(words.usage('tapis arena jass medium random'));
  },
});

function tournamentOf(name: GameName): Command {
  const games = catalog[name].ratedByRounds
    ? gameCount(words.roundsEach, 100)
    : RATING_FIELDS.games;
  const common = forGame(name, games);
  return command({
    ...common,
    args: ['<PLAYER...>'],
    fields: { ...common.fields, csv },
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
    'Eine Rangliste von Spielstärken und eigenen Bots in einem Turnier ausspielen',
  ),
  args: ['[GAME]', '[PLAYER...]'],
  fields: { ...RATING_FIELDS, csv },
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
