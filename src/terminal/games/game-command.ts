import { type Fields, flag } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import {
  catalog,
  formsOf,
  type GameName,
  mainGameOf,
  menuGroups,
  type TypesOf,
} from '../../games/catalog.ts';
import type { Activity } from '../../games/description.ts';
import { type Command, command } from '../cli/command.ts';
import { humans, json, plain, player, save, seed } from '../cli/common-fields.ts';
import type { TerminalGameOf } from './terminal-game.ts';

/** A game on the command line: its `commands.ts`, which is loaded at every start. */
export interface GameCommands<Name extends GameName> {
  /** The game's own options, which go into its records. */
  readonly fields: Fields;
  /** Further options of the command that plays it. */
  readonly playFields?: Fields;
  /** Further options of the arena and the tournament. */
  readonly ratingFields?: Fields;
  /** The options that the menu asks about, after "Choose the options". */
  readonly asked: readonly string[];
  /** The options that the menu skips, because the answers so far rule them out. */
  excluded?(given: object): readonly string[];
  readonly examples: readonly string[];
  readonly subcommands?: readonly Command[];
  /** The lessons and tools in the game's menu. One that has no command opens in the browser. */
  readonly activities?: readonly (Activity & { readonly command?: Command })[];
  /** Defaults that differ from the game's in a dialogue, or where only bots play. */
  defaults?(given: object, how: { readonly plain: boolean; readonly botsOnly: boolean }): object;
  /** The module that exports the `TerminalGame` for these options, and the command's flags. */
  load(
    options: TypesOf<Name>['options'],
    flags: object,
  ): Promise<{ readonly terminalGame: TerminalGameOf<Name> }>;
}

export type CommandsByGame = { readonly [Name in GameName]: GameCommands<Name> };

export const PLAY_FIELDS = { humans, seed, save, plain, json };

const auto = flag(
  text('Play to the end without stopping', "Jouer d'une traite", 'Ohne Pause zu Ende spielen'),
);

/** The command that plays a game, with the options that all games share, and its other forms. */
export function playCommand(name: GameName, all: CommandsByGame): Command {
  const { aliases = [], tagline, opponent } = catalog[name];
  const { fields, playFields, examples, subcommands = [], activities = [] } = all[name];
  const forms = mainGameOf(name) === name ? formsOf(name).slice(1) : [];
  const autoField: Fields = opponent === 'luck' ? { auto } : {};
  const lessons = activities.flatMap((it) => (it.group === 'learn' && it.command) || []);
  const tools = subcommands.filter((it) => !lessons.includes(it));
  return command({
    name,
    group: menuGroups.play,
    aliases,
    summary: tagline,
    fields: {
      ...fields,
      ...autoField,
      ...playFields,
      level: player(name),
      ...PLAY_FIELDS,
    },
    examples,
    subcommands: [
      ...forms.map((form) => playCommand(form, all)),
      ...lessons.map((it) => ({ ...it, group: menuGroups.learn })),
      ...tools.map((it) => ({ ...it, group: menuGroups.tools })),
    ],
    run: async (options, context) =>
      (await import('../commands/play.ts')).run(name, options, context),
  });
}
