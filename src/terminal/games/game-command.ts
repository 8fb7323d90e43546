import type { Fields } from '../../core/options.ts';
import type { Text } from '../../core/text.ts';
import { catalog, type GameName } from '../../games/catalog.ts';
import { type Command, command } from '../cli/command.ts';
import { humans, json, level, plain, save, seed } from '../cli/common-fields.ts';
import type { Front } from './front.ts';

/** A way to play that the menu offers by name. */
export interface Preset {
  readonly label: Text;
  readonly options: Readonly<Record<string, unknown>>;
}

interface Declaration {
  readonly name: GameName;
  /** The game's own options, which go into its records. */
  readonly fields: Fields;
  /** Further options of the command that plays it. */
  readonly playFields: Fields;
  /** Further options of its arena. */
  readonly arenaFields?: Fields;
  readonly presets: readonly Preset[];
  /** The options that the menu asks about, after "Choose the options". */
  readonly asked: readonly string[];
  readonly examples: readonly string[];
  readonly subcommands?: readonly Command[];
  front(): Promise<object>;
}

export interface GameCommand extends Declaration {
  readonly command: Command;
  front(): Promise<Front>;
}

export const PLAY_FIELDS = { humans, seed, save, plain, json };

/** Declares the command that plays a game, with the options that all games share. */
export function gameCommand(declared: Declaration): GameCommand {
  const { name, fields, playFields, examples, subcommands = [] } = declared;
  return {
    ...declared,
    // From here on, views and moves are only handed from a game to its own front.
    front: async () => (await declared.front()) as Front,
    command: command({
      name,
      aliases: catalog[name].aliases,
      summary: catalog[name].tagline,
      fields: { ...fields, ...playFields, level: level(name), ...PLAY_FIELDS },
      examples,
      subcommands,
      run: async (options, context) =>
        (await import('../commands/play.ts')).run(name, options, context),
    }),
  };
}
