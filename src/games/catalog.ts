import { InputError } from '../core/errors.ts';
import type { Bots, Game, Player, Seat } from '../core/game.ts';
import type { Participant } from '../core/match.ts';
import { choice } from '../core/options.ts';
import { fold, printable, quote, type Text, text, verbatim } from '../core/text.ts';
import { bataille } from './bataille/listing.ts';
import { blackjack } from './blackjack/listing.ts';
import { connect4 } from './connect4/listing.ts';
import type { Description, Listing } from './description.ts';
import { coiffeur, differenzler, jass } from './jass/listing.ts';

const listings = { blackjack, jass, coiffeur, differenzler, connect4, bataille };

export type GameName = keyof typeof listings;

/** The types of a game. Each front end's list uses them to check that its parts fit the game. */
export type TypesOf<Name extends GameName> =
  (typeof listings)[Name] extends Listing<infer Options, infer State, infer Move, infer View>
    ? { options: Options; state: State; move: Move; view: View }
    : never;

/**
 * The games and their forms, in the order in which they are offered. Shared code passes a game only
 * that game's own states, moves and views, so it does not need their types.
 */
export const catalog = listings as Readonly<Record<GameName, Listing>>;

/** Every game that a record can name. */
export const GAME_NAMES = Object.keys(catalog) as readonly GameName[];

/** The games that a menu offers. The forms of Jass count as one. */
export const MAIN_GAMES = GAME_NAMES.filter((name) => mainGameOf(name) === name);

/** The game that this one is a form of, or else itself. */
export function mainGameOf(name: GameName): GameName {
  return GAME_NAMES.find((main) => main === catalog[name].form?.of) ?? name;
}

/** All the forms of a game, starting with the main one. Most games have only one. */
export function formsOf(name: GameName): readonly GameName[] {
  return GAME_NAMES.filter((form) => mainGameOf(form) === mainGameOf(name));
}

/** A game's title in a list of forms, where Jass is called Schieber. */
export function formTitle(name: GameName): Text {
  return catalog[name].form?.title ?? catalog[name].title;
}

/** The headings of a game's menu, in their order: its forms, then its activities. */
export const menuGroups = {
  play: text('Play', 'Jouer', 'Spielen'),
  learn: text('Learn', 'Apprendre', 'Lernen'),
  tools: text('Tools', 'Outils', 'Werkzeuge'),
};

/** The game that a name or an alias stands for. */
export function gameNamed(typed: string): GameName {
  const wanted = fold(typed);
  const name = GAME_NAMES.find((it) => it === wanted || catalog[it].aliases?.includes(wanted));
  if (name) return name;
  const [game, known] = [quote(typed), GAME_NAMES.join(', ')];
  throw new InputError(
    text(
      `unknown game ${game}; the games are ${known}`,
      `jeu inconnu : ${game} ; les jeux sont ${known}`,
      `unbekanntes Spiel ${game}; die Spiele sind ${known}`,
    ),
  );
}

/** A game's listing together with its description. */
export interface DescribedGame extends Listing, Description {
  readonly name: GameName;
}

export async function describeGame(typed: string): Promise<DescribedGame> {
  const name = gameNamed(typed);
  const { description } = await catalog[name].description();
  return { name, ...catalog[name], ...description };
}

export async function loadGame(name: string): Promise<Game> {
  return (await describeGame(name)).game;
}

export async function loadBots(name: string): Promise<Bots<unknown, unknown>> {
  return (await catalog[gameNamed(name)].bots()).bots;
}

export const DEFAULT_LEVEL = 'medium';

/** The bot for a level that a person or a record names, or nothing if there is no such level. */
export async function loadBot(
  name: string,
  level: string,
): Promise<Player<unknown, unknown> | undefined> {
  const listing = catalog[gameNamed(name)];
  if (!hasLevel(listing, level)) return undefined;
  return (await loadBots(name))[listing.opponent === 'luck' ? DEFAULT_LEVEL : level];
}

const LEVEL_NAMES = new Map(
  Object.entries({
    first: text('first free column', 'première colonne libre', 'erste freie Spalte'),
    random: text('random', 'au hasard', 'zufällig'),
    easy: text('easy', 'facile', 'leicht'),
    medium: text('medium', 'moyen', 'mittel'),
    hard: text('hard', 'difficile', 'schwer'),
    best: text('best', 'expert', 'meisterhaft'),
  }),
);

export function levelName(level: string): Text {
  return LEVEL_NAMES.get(level) ?? verbatim(printable(level));
}

/** The levels that a person can choose to play against. */
export function opponentLevels({ levels, opponent }: Listing): readonly string[] {
  return opponent === 'bots' ? levels : [];
}

/** Whether a bot can play for a level that a record names. In a game of luck, any level will do. */
export function hasLevel({ levels, opponent }: Listing, level: string): boolean {
  return opponent === 'luck' || levels.includes(level);
}

/** A move can be taken back only in a game without chance, where that reveals no card. */
export function allowsUndo({ game }: Description): boolean {
  return game.chance === undefined;
}

/** A person who plays alone against one bot can choose who starts. */
export function choosesStarter({ game, opponent }: DescribedGame): boolean {
  return opponent === 'bots' && game.seats(game.options()) === 2;
}

export const starterField = choice(text('Who starts', 'Qui commence', 'Wer beginnt'), [
  ['computer', text('the computer', "l'ordinateur", 'der Computer')],
  ['human', text('you', 'vous', 'du')],
]);

export type Starter = typeof starterField.default;

/** Whether a review judges a seat. Showing a bot's better card would reveal its hand to a person. */
export function isReviewed(
  { privateHands }: Description,
  players: readonly Participant[],
  seat: Seat,
): boolean {
  const everyone = !privateHands || players.every(({ kind }) => kind === 'bot');
  return everyone || players[seat]?.kind === 'human';
}
