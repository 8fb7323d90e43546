import { InputError } from '../core/errors.ts';
import type { Bots, Game, Seat } from '../core/game.ts';
import type { Participant } from '../core/match.ts';
import { choice } from '../core/options.ts';
import { fold, printable, quote, type Text, text, verbatim } from '../core/text.ts';
import { bataille } from './bataille/listing.ts';
import { blackjack } from './blackjack/listing.ts';
import { connect4 } from './connect4/listing.ts';
import type { Description, Listing } from './description.ts';
import { coiffeur, differenzler, jass } from './jass/listing.ts';

/** The games and their forms, in the order in which they are offered. */
export const catalog = {
  blackjack,
  jass,
  coiffeur,
  differenzler,
  connect4,
  bataille,
} satisfies Record<string, Listing>;

export type GameName = keyof typeof catalog;
/** Every name that a record can have. */
export const GAME_NAMES = Object.keys(catalog) as readonly GameName[];

/** The games as a menu offers them, where a family counts once. */
export const MAIN_GAMES = GAME_NAMES.filter((name) => mainGameOf(name) === name);

/** The game that this one is a form of, or else itself. */
export function mainGameOf(name: GameName): GameName {
  return GAME_NAMES.find((main) => main === catalog[name].formOf) ?? name;
}

/** All of a game's family, the main game first. Most games are alone in theirs. */
export function formsOf(name: GameName): readonly GameName[] {
  return GAME_NAMES.filter((form) => mainGameOf(form) === mainGameOf(name));
}

/** What a game is called beside the other forms of its family. */
export function formTitle(name: GameName): Text {
  return catalog[name].formTitle ?? catalog[name].title;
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

/** All that is said of a game. Shared code hands it only its own views and moves, so they need no types. */
export interface DescribedGame extends Listing, Description {
  readonly name: GameName;
}

export async function describeGame(typed: string): Promise<DescribedGame> {
  const name = gameNamed(typed);
  const { description } = await catalog[name].description();
  return { name, ...catalog[name], ...(description as Description) };
}

export async function loadGame(name: string): Promise<Game> {
  return (await describeGame(name)).game;
}

export async function loadBots(name: string): Promise<Bots<unknown, unknown>> {
  return (await catalog[gameNamed(name)].bots()).bots as Bots<unknown, unknown>;
}

export const DEFAULT_LEVEL = 'medium';

const USUAL_LEVELS = {
  random: text('random', 'au hasard', 'zufällig'),
  easy: text('easy', 'facile', 'leicht'),
  medium: text('medium', 'moyen', 'mittel'),
  hard: text('hard', 'difficile', 'schwer'),
  best: text('best', 'expert', 'meisterhaft'),
};

export function levelName({ levelNames }: Listing, level: string): Text {
  const known = new Map(Object.entries({ ...USUAL_LEVELS, ...levelNames }));
  return known.get(level) ?? verbatim(printable(level));
}

/** The levels that a person can choose to play against. */
export function opponentLevels({ levels, noOpponent }: Listing): readonly string[] {
  return noOpponent ? [] : levels;
}

/** Asked in a game that `choosesStarter`. */
export const starterField = choice(text('Who starts', 'Qui commence', 'Wer beginnt'), [
  ['computer', text('the computer', "l'ordinateur", 'der Computer')],
  ['human', text('you', 'vous', 'du')],
]);

export type Starter = typeof starterField.default;

/** Whether a review judges a seat. A better card for a bot would give a private hand away. */
export function isReviewed(
  { privateHands }: Description,
  players: readonly Participant[],
  seat: Seat,
): boolean {
  const everyone = !privateHands || players.every(({ kind }) => kind === 'bot');
  return everyone || players[seat]?.kind === 'human';
}

export function moveName({ moveName, game }: Description, move: unknown): Text {
  return moveName?.(move) ?? verbatim(game.formatMove(move));
}
