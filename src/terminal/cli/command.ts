import type { Fields, Values } from '../../core/options.ts';
import type { Language, Text } from '../../core/text.ts';

export interface Context {
  readonly language: Language;
  /** The command's arguments, in order. */
  readonly args: readonly string[];
  /** Only the options that were typed, already checked. */
  readonly given: Readonly<Record<string, unknown>>;
}

/** A command as data. `run` imports its code lazily, so that the program starts quickly. */
export interface Command<Of extends Fields = Fields> {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: Text;
  /** `<FILE>` is required, `[FILE]` is optional, and `<FILE...>` takes one or more. */
  readonly args?: readonly string[];
  /** `maxHands` is `--max-hands`, and a single letter is a short flag: `a` is `-a`. */
  readonly fields: Of;
  /** Its heading in the parent command's help. The default is "Commands". */
  readonly group?: Text;
  /** What its help says after the options. */
  readonly notes?: Text;
  /** Whole command lines, for the help. */
  readonly examples: readonly string[];
  readonly subcommands?: readonly Command[];
  run(options: Values<Of>, context: Context): Promise<void>;
}

/** Declares a command, with the options of `run` typed from its fields. */
export function command<Of extends Fields>(declared: Command<Of>): Command {
  return declared;
}

/** Runs a command with the options that were given, and its defaults for the rest. */
export function start({ fields, run }: Command, context: Context): Promise<void> {
  const defaults = Object.entries(fields).map(([name, field]) => [name, field.default]);
  return run({ ...Object.fromEntries(defaults), ...context.given }, context);
}

/** The typed options that belong to `fields`, such as the game's own. */
export function givenAmong(fields: Fields, { given }: Context): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).filter(([name]) => name in fields));
}
