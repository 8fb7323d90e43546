import * as v from 'valibot';
import { type Match, type Participant, startMatch } from '../../core/match.ts';
import { readOptions } from '../../core/options.ts';
import {
  choosesStarter,
  DEFAULT_LEVEL,
  opponentLevels,
  starterField,
} from '../../games/catalog.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import type { Params } from '../shell/address.ts';
import { settings } from '../shell/settings.ts';
import { currentGame, forgetCurrent } from '../storage/current.ts';
import { readPreference, writePreference } from '../storage/local.ts';

/** How many people can share the device: the most that one of the game's presets seats. */
export function mostPeople({ presets }: LoadedGame): number {
  return Math.max(...presets.map(({ people = 1 }) => people));
}

/** The last setup used for this game, or else the default one. */
export function storedSetup(loaded: LoadedGame): Setup<unknown> {
  const { name, game } = loaded;
  const schema = v.object({
    options: v.optional(v.looseObject({}), {}),
    level: v.fallback(v.picklist(opponentLevels(loaded)), DEFAULT_LEVEL),
    people: v.fallback(
      v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(mostPeople(loaded))),
      1,
    ),
    first: v.fallback(v.picklist(['computer', 'human']), starterField.default),
  });
  const read = (data: unknown): Setup<unknown> => {
    const setup = v.parse(schema, data);
    // This throws if the options, though each is valid, contradict one another.
    game.options(setup.options);
    return { ...setup, options: readOptions(game.fields, setup.options) };
  };
  return readPreference(`setup:${name}`, read) ?? read({});
}

/** The setup that makes another match like this one: its options, level and seating. */
export function setupOf(loaded: LoadedGame, { options, players }: Match): Setup<unknown> {
  const { game } = loaded;
  const hidden = loaded.hiddenOptions?.(options as object) ?? [];
  const stored = storedSetup(loaded);
  const shown = (all: unknown): object => readOptions(game.fields, without(all, hidden));
  // A match's options include derived ones, so the stored choice is preferred if it is equivalent.
  const same =
    JSON.stringify(shown(game.options(stored.options))) === JSON.stringify(shown(options));
  const bot = players.find((player) => player.kind === 'bot');
  const people = players.filter(({ kind }) => kind === 'human').length;
  const starter = players[0]?.kind === 'human' ? 'human' : 'computer';
  return {
    options: same ? stored.options : shown(options),
    level: bot && opponentLevels(loaded).includes(bot.level) ? bot.level : stored.level,
    people: Math.min(Math.max(people, 1), mostPeople(loaded)),
    first: bot && choosesStarter(loaded) ? starter : stored.first,
  };
}

/** Options with some left out, which then take their defaults. */
export function without(options: unknown, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(Object(options)).filter(([name]) => !names.includes(name)),
  );
}

export function rememberSetup({ name }: LoadedGame, setup: Setup<unknown>): void {
  writePreference(`setup:${name}`, setup);
}

/**
 * Makes the next game use the options of an address. A game in progress with other options is left
 * in the history. Throws an `InputError` if the game refuses them.
 */
export function requireOptions(loaded: LoadedGame, params: Params): void {
  const { name, game } = loaded;
  // A tracker may have added parameters of its own.
  const asked = Object.entries(params).filter(([key]) => Object.hasOwn(game.fields, key));
  const options = readOptions(game.fields, game.options(Object.fromEntries(asked)));
  const fits = (other: unknown): boolean =>
    asked.every(([key]) => Object(other)[key] === options[key]);
  const [stored, current] = [storedSetup(loaded), currentGame(name)];
  if (current && !fits(current.record.options)) forgetCurrent(name);
  if (!fits(stored.options)) rememberSetup(loaded, { ...stored, options });
}

/** Throws an `InputError` if the game refuses the options. */
export function matchFor(loaded: LoadedGame, setup: Setup<unknown>): Match {
  const { game } = loaded;
  const { level, people, first } = setup;
  const options = game.options(setup.options);
  const ownSeat = choosesStarter(loaded) && people === 1 && first === 'computer' ? 1 : 0;
  const name = settings.peek().name || undefined;
  const players = Array.from({ length: game.seats(options) }, (_, seat): Participant => {
    if (seat === ownSeat) return { kind: 'human', name };
    return people > 1 && seat < people ? { kind: 'human' } : { kind: 'bot', level };
  });
  return startMatch(game, options as object, players);
}
