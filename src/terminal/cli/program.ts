// Parses the command line, and reports bad usage in the user's language.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { closestMatch } from 'leven';
import { InputError } from '../../core/errors.ts';
import { choice, type Field, type Fields, unknownOption } from '../../core/options.ts';
import {
  compose,
  fold,
  type Language,
  languageOf,
  quote,
  standsFor,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { type Command, start } from './command.ts';

const MANIFEST = new URL('../../../package.json', import.meta.url);

const HELP_COMMANDS = ['help', 'aide', 'hilfe'];

const words = {
  unknownCommand: (word: string): Text =>
    text(
      `unknown command ${quote(word)}`,
      `commande inconnue : ${quote(word)}`,
      `unbekannter Befehl ${quote(word)}`,
    ),
  missingArgument: (word: string): Text =>
    text(`missing argument ${word}`, `il manque l'argument ${word}`, `Argument ${word} fehlt`),
  missingValue: (word: string): Text =>
    text(`${word} needs a value`, `${word} attend une valeur`, `${word} braucht einen Wert`),
  unexpectedArgument: (word: string): Text =>
    text(
      `unexpected argument ${quote(word)}`,
      `argument inattendu : ${quote(word)}`,
      `unerwartetes Argument ${quote(word)}`,
    ),
  didYouMean: (guess: string): Text =>
    text(`did you mean ${guess}?`, `vouliez-vous dire ${guess} ?`, `meintest du ${guess}?`),
  seeHelp: text('see --help', 'voir --help', 'siehe --help'),
};

const lang: Field = {
  ...choice(text('Language', 'Langue', 'Sprache'), [
    ['en', verbatim('English')],
    ['fr', verbatim('Français')],
    ['de', verbatim('Deutsch')],
  ]),
  default: undefined,
};

/** A command line, split into its parts but not yet checked. */
interface Parsed {
  readonly command: Command;
  /** The names that lead to the command, such as `tapis jass deal`. */
  readonly path: string;
  /** Each flag as it was typed, with its value if it has one. */
  readonly flags: ReadonlyMap<string, string | undefined>;
  readonly operands: readonly string[];
}

/** Runs the command that the arguments name. Bad usage throws an `InputError`. */
export async function runCommandLine(
  root: Command,
  args: readonly string[],
  language: Language,
): Promise<void> {
  const { command, path, flags, operands } = parse(root, root.name, args);
  if (flags.has('--help') || flags.has('-h')) {
    if (command.subcommands?.length) checkOperands(command, operands);
    (await import('./help.ts')).printHelp(command, path, fieldsOf(command), language);
  } else if (flags.has('--version') || flags.has('-V')) {
    process.stdout.write(`${JSON.parse(readFileSync(MANIFEST, 'utf8')).version}\n`);
  } else {
    const given = readFlags(fieldsOf(command), flags);
    checkOperands(command, operands);
    await start(command, { language, args: operands, given });
  }
}

function fieldsOf(command: Command): Fields {
  return { ...command.fields, lang };
}

/** A subcommand inherits the flags that are typed before it, as in `tapis --lang fr jass`. */
function parse(command: Command, path: string, args: readonly string[]): Parsed {
  const valued = Object.entries(fieldsOf(command)).filter(([, field]) => field.kind !== 'flag');
  const options = Object.fromEntries(
    valued.map(([name]) => [flagOf(name).replace(/^-+/, ''), { type: 'string' } as const]),
  );
  // The strict mode would reject negative values, and its errors are in English only.
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags = new Map<string, string | undefined>();
  const operands: string[] = [];
  for (const token of tokens) {
    if (token.kind === 'option') {
      // `-level` would be read as five short flags, and `--save --plain` as a file named `--plain`.
      const typed = args[token.index] ?? '';
      const isValue = token.inlineValue || !token.value?.startsWith('--');
      flags.set(
        /^-[a-z-]{3,}$/i.test(typed) ? typed : token.rawName,
        isValue ? token.value : undefined,
      );
    }
    if (token.kind !== 'positional') continue;
    const subcommands = operands.length === 0 ? (command.subcommands ?? []) : [];
    const [word, rest] = [fold(token.value), args.slice(token.index + 1)];
    if (subcommands.length > 0 && HELP_COMMANDS.includes(word)) {
      return parse(command, path, ['--help', ...rest]);
    }
    const sub = subcommands.find((it) => namesOf(it).includes(word));
    if (sub) {
      const parsed = parse(sub, `${path} ${sub.name}`, rest);
      return { ...parsed, flags: new Map([...flags, ...parsed.flags]) };
    }
    operands.push(token.value);
  }
  return { command, path, flags, operands };
}

function readFlags(fields: Fields, flags: Parsed['flags']): Record<string, unknown> {
  const known = new Map(Object.entries(fields).map((entry) => [flagOf(...entry), entry]));
  const given: Record<string, unknown> = {};
  for (const [flag, value] of flags) {
    const entry = known.get(flag);
    if (!entry) throw usageError(unknownOption(flag), guess(flag, [...known.keys(), '--help']));
    const [name, field] = entry;
    const isSwitch = field.kind === 'flag';
    if (isSwitch && value !== undefined) throw usageError(words.unexpectedArgument(value));
    if (!isSwitch && value === undefined) throw usageError(words.missingValue(flag));
    given[name] = isSwitch ? !field.default : field.read(valueFor(field, value ?? ''), flag);
  }
  return given;
}

/** A choice may also be typed as the menus show it, as in `--level difficile`. */
function valueFor(field: Field, typed: string): unknown {
  const choices = field.kind === 'choice' ? field.choices : [];
  if (choices.some(({ value }) => fold(String(value)) === fold(typed))) return typed;
  return choices.find(({ label }) => standsFor(typed, label))?.value ?? typed;
}

function checkOperands({ args = [], subcommands }: Command, operands: readonly string[]): void {
  const missing = args[operands.length]?.replace('...', '');
  if (missing?.startsWith('<')) throw usageError(words.missingArgument(missing));
  const excess = operands[args.length];
  if (excess === undefined || args.at(-1)?.includes('...')) return;
  if (!subcommands?.length) throw usageError(words.unexpectedArgument(excess));
  throw usageError(words.unknownCommand(excess), guess(excess, subcommands.flatMap(namesOf)));
}

export function namesOf({ name, aliases = [] }: Command): string[] {
  return [name, ...aliases];
}

/** `maxHands` is `--max-hands`, `a` is `-a`, and a switch that is on by default is `--no-NAME`. */
export function flagOf(name: string, field?: Field): string {
  if (name.length === 1) return `-${name}`;
  const prefix = field?.kind === 'flag' && field.default ? '--no-' : '--';
  return prefix + name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The name that was probably meant, if one is close enough. */
function guess(typed: string, names: readonly string[]): string | undefined {
  const maxDistance = Math.min(3, Math.floor(typed.replace(/^-+/, '').length / 2));
  return closestMatch(typed.toLowerCase(), names, { maxDistance });
}

function usageError(cause: Text, meant?: string): InputError {
  const advice = meant ? words.didYouMean(meant) : words.seeHelp;
  return new InputError(compose((language) => `${cause[language]} (${advice[language]})`));
}

/** Looks ahead for `--lang`, so that the help and usage errors come in that language too. */
export function chooseLanguage(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const split = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : [arg]));
  const asked = split.includes('--lang') ? split[split.lastIndexOf('--lang') + 1] : undefined;
  // Windows sets none of these variables, so there the locale comes from `Intl`.
  const locale =
    env.LC_ALL ||
    env.LC_MESSAGES ||
    env.LANG ||
    (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageOf(asked ?? '') ?? languageOf(locale) ?? 'en';
}
