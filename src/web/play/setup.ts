import * as v from 'valibot';
import { type Match, type Participant, startMatch } from '../../core/match.ts';
import { readOptions } from '../../core/options.ts';
import { DEFAULT_LEVEL } from '../../games/catalog.ts';
import { type Setup, STARTERS } from '../games/table.ts';
import { settings } from '../shell/settings.ts';
import { readPreference, writePreference } from '../storage/preferences.ts';
import type { Kit } from './kit.ts';

/** The last setup used at this table, else the sheet's game. */
export function storedSetup({ name, game, table, levels }: Kit): Setup<unknown> {
  const schema = v.object({
    options: v.optional(v.looseObject({}), {}),
    level: v.fallback(v.picklist(levels), DEFAULT_LEVEL),
    people: v.fallback(
      v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(table.maxPeople ?? 1)),
      1,
    ),
    first: v.fallback(v.picklist(STARTERS), STARTERS[0]),
  });
  const read = (data: unknown): Setup<unknown> => {
    const setup = v.parse(schema, data);
    // Options that are each in order may still contradict one another, and then this throws.
    game.options(setup.options);
    return { ...setup, options: readOptions(game.fields, setup.options) };
  };
  return readPreference(`setup:${name}`, read) ?? read({});
}

export function rememberSetup({ name }: Kit, setup: Setup<unknown>): void {
  writePreference(`setup:${name}`, setup);
}

/** Throws an `InputError` if the game refuses the options. */
export function matchFor({ game, table }: Kit, setup: Setup<unknown>): Match {
  const { level, people, first } = setup;
  const chosen = game.options(setup.options);
  const options = table.opening?.(chosen) ?? chosen;
  const ownSeat = table.asksWhoStarts && people === 1 && first === 'computer' ? 1 : 0;
  const name = settings.peek().name || undefined;
  const players = Array.from({ length: game.seats(options) }, (_, seat): Participant => {
    if (seat === ownSeat) return { kind: 'human', name };
    return people > 1 && seat < people ? { kind: 'human' } : { kind: 'bot', level };
  });
  return startMatch(game, options as object, players);
}
