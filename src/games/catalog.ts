import type { Coach } from '../core/coach.ts';
import { InputError } from '../core/errors.ts';
import type { Bots, Game } from '../core/game.ts';
import { fold, quote, type Text, text, verbatim } from '../core/text.ts';

export const GAME_NAMES = ['blackjack', 'jass', 'connect4', 'bataille'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const DEFAULT_LEVEL = 'medium';

/** What a front end knows of a game before it loads any of it. */
export interface CatalogEntry {
  readonly title: Text;
  readonly tagline: Text;
  readonly aliases: readonly string[];
  /** The names of the game's bots, weakest first. */
  readonly levels: readonly string[];
  game(): Promise<Game>;
  /** Apart from the game, so that a page can leave them to a worker. */
  bots(): Promise<object>;
  /** Games without decisions have none. */
  coach?(): Promise<object>;
}

export const catalog: Readonly<Record<GameName, CatalogEntry>> = {
  blackjack: {
    title: verbatim('Blackjack'),
    tagline: text(
      'Get closer to 21 than the computer',
      "Approchez 21 de plus près que l'ordinateur",
      'Näher an 21 als der Computer',
    ),
    aliases: [],
    levels: ['random', 'easy', 'medium', 'hard', 'best'],
    game: async () => (await import('./blackjack/rules.ts')).blackjack,
    bots: async () => (await import('./blackjack/bots.ts')).bots,
    coach: async () => (await import('./blackjack/coach.ts')).coach,
  },
  jass: {
    title: verbatim('Jass'),
    tagline: text(
      'Schieber, the Swiss game of tricks for two teams',
      'Le chibre : des plis, des atouts, deux équipes',
      'Schieber mit Trumpf, Weis und Stöck',
    ),
    aliases: [],
    levels: ['random', 'easy', 'medium', 'hard', 'best'],
    game: async () => (await import('./jass/rules.ts')).jass,
    bots: async () => (await import('./jass/bots.ts')).bots,
    coach: async () => (await import('./jass/coach/coach.ts')).createCoach(),
  },
  connect4: {
    title: text('Puissance 4', 'Puissance 4', 'Vier gewinnt'),
    tagline: text('Line up four discs', 'Alignez quatre pions', 'Vier Steine in eine Reihe'),
    aliases: ['puissance4'],
    levels: ['first', 'random', 'easy', 'medium', 'hard', 'best'],
    game: async () => (await import('./connect4/rules.ts')).connect4,
    bots: async () => (await import('./connect4/bots.ts')).bots,
    coach: async () => (await import('./connect4/coach.ts')).coach,
  },
  bataille: {
    title: verbatim('Bataille'),
    tagline: text(
      'War: the higher card takes the trick',
      'La plus forte carte remporte le pli',
      'Krieg: die höhere Karte sticht',
    ),
    aliases: ['war'],
    levels: ['random', 'easy', 'medium'],
    game: async () => (await import('./bataille/rules.ts')).bataille,
    bots: async () => (await import('./bataille/bots.ts')).bots,
  },
};

/** The game that a name or an alias stands for. */
export function gameNamed(typed: string): GameName {
  const wanted = fold(typed);
  const name = GAME_NAMES.find((it) => it === wanted || catalog[it].aliases.includes(wanted));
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

export function loadGame(name: string): Promise<Game> {
  return catalog[gameNamed(name)].game();
}

/** A game's bots, for code that treats views and moves as opaque. */
export async function loadBots(name: string): Promise<Bots<unknown, unknown>> {
  return (await catalog[gameNamed(name)].bots()) as Bots<unknown, unknown>;
}

/** A game's coach, for code that treats views and moves as opaque. */
export async function loadCoach(name: string): Promise<Coach<unknown, unknown> | undefined> {
  return (await catalog[gameNamed(name)].coach?.()) as Coach<unknown, unknown> | undefined;
}
