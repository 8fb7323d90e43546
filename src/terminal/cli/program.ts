import { readFileSync } from 'node:fs';
import { CommanderError, type Help, Command as Parser } from 'commander';
import { closestMatch } from 'leven';
import { InputError } from '../../core/errors.ts';
import { choice, type Field } from '../../core/options.ts';
import {
  compose,
  type Language,
  labelled,
  languageOf,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { type Command, start } from './command.ts';
import { headings, usageErrors, words } from './words.ts';

const MANIFEST = new URL('../../../package.json', import.meta.url);

/** Parses the arguments and runs the command that they name. Bad usage is an `InputError`. */
export async function runCommandLine(
  root: Command,
  args: readonly string[],
  language: Language,
): Promise<void> {
  const { version } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const program = new Parser(root.name)
    .description(root.summary[language])
    .enablePositionalOptions()
    .exitOverride()
    .helpCommand(false)
    .helpOption('-h, --help', words.help[language])
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      styleTitle: (title) => headings[title]?.[language] ?? title,
      subcommandTerm: (sub) => [sub.name(), ...sub.aliases()].join(', '),
      optionDescription: (option) => option.description,
    })
    .version(version, '-V, --version', words.version[language]);
  declare(program, root, args, language);
  const [first, ...rest] = args;
  try {
    await program.parseAsync(first === 'help' ? [...rest, '--help'] : args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    // This is the only usage error that is left to commander, and only the last word can cause it.
    if (error.code !== 'commander.optionMissingArgument') throw error;
    throw usageError(usageErrors.missingValue(args.at(-1) ?? ''));
  }
}

function declare(
  parser: Parser,
  declared: Command,
  args: readonly string[],
  language: Language,
): void {
  const fields: Readonly<Record<string, Field>> = { ...declared.fields, lang: languageField };
  // Commander's errors are in English only, so `checkOperands` reports what it does not recognise.
  parser.allowUnknownOption().allowExcessArguments();
  for (const [name, field] of Object.entries(fields)) {
    parser.option(usage(name, field), describe(field, language));
  }
  parser.addHelpText('after', () => helpEnding(declared, parser.createHelp(), language));
  if (declared.args) parser.usage(`[options] ${declared.args.join(' ')}`);
  for (const sub of declared.subcommands ?? []) {
    const child = parser
      .command(sub.name)
      .aliases(sub.aliases ?? [])
      .description(sub.summary[language]);
    if (sub.group) child.helpGroup(labelled(sub.group, verbatim(''))[language].trimEnd());
    if (sub.group && sub.subcommands?.length) {
      const names = sub.subcommands.map(({ name }) => name).join(', ');
      child.summary(`${sub.summary[language]}\n${words.also(names)[language]}`);
    }
    declare(child, sub, args, language);
  }

  parser.action(async () => {
    checkOperands(parser, declared, args);
    const given = Object.fromEntries(
      typedOptions(parser).map(([name, value]) => {
        const field = fields[name];
        if (!field) throw usageError(usageErrors.unknownOption(flagOf(name)));
        return [name, field.read(value, flagOf(name))];
      }),
    );
    await start(declared, { language, args: parser.args, given });
  });
}

function helpEnding({ notes, examples }: Command, help: Help, language: Language): string {
  return [
    ...(notes ? ['', help.boxWrap(notes[language], process.stdout.columns ?? 80)] : []),
    '',
    words.examples[language],
    ...examples.map((line) => `  ${line}`),
  ].join('\n');
}

/** The options typed for this command, or before it: `tapis --lang fr jass`. */
function typedOptions(parser: Parser): [string, unknown][] {
  const own = Object.entries(parser.opts()).filter(
    ([name]) => parser.getOptionValueSource(name) === 'cli',
  );
  return parser.parent ? [...typedOptions(parser.parent), ...own] : own;
}

/** Checks the words that commander has left over. `typed` is the whole command line. */
function checkOperands(parser: Parser, declared: Command, typed: readonly string[]): void {
  const { args = [], subcommands = [] } = declared;
  const beforeDashes = typed.includes('--') ? typed.slice(0, typed.indexOf('--')) : typed;
  const option = parser.args.find((word) => /^-[^\d.]/.test(word) && beforeDashes.includes(word));
  if (option !== undefined) {
    const flags = parser
      .createHelp()
      .visibleOptions(parser)
      .flatMap(({ long }) => long ?? []);
    throw usageError(usageErrors.unknownOption(option), guess(option.replace(/=.*/s, ''), flags));
  }
  const missing = args[parser.args.length];
  if (missing?.startsWith('<'))
    throw usageError(usageErrors.missingArgument(missing.replace('...', '')));
  const excess = parser.args[args.length];
  if (excess === undefined || args.at(-1)?.includes('...')) return;
  if (subcommands.length === 0) throw usageError(usageErrors.unexpectedArgument(excess));
  const names = subcommands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  throw usageError(usageErrors.unknownCommand(excess), guess(excess, names));
}

/** The name that was probably meant, if one is close enough. */
function guess(typed: string, names: readonly string[]): string | undefined {
  const maxDistance = Math.min(3, Math.floor(typed.replace(/^-+/, '').length / 2));
  return closestMatch(typed.toLowerCase(), names, { maxDistance });
}

function usageError(cause: Text, meant?: string): InputError {
  const advice = meant ? words.didYouMean(meant) : words.seeHelp;
  return new InputError(compose((language) => cause[language] + advice[language]));
}

export function flagOf(name: string): string {
  if (name.length === 1) return `-${name}`;
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function usage(name: string, field: Field): string {
  if (field.kind === 'flag') return flagOf(field.default ? `no-${name}` : name);
  const placeholder =
    field.kind === 'text' ? field.placeholder : field.kind === 'integer' ? 'N' : 'NAME';
  return `${flagOf(name)} <${placeholder.replaceAll('"', '')}>`;
}

function describe(field: Field, language: Language): string {
  if (field.kind === 'flag')
    return (field.default ? words.without(field.label) : field.label)[language];
  const choices =
    field.kind === 'choice' ? [field.choices.map(({ value }) => value).join(', ')] : [];
  // The language's default is the locale's, whatever the field says.
  const known = field.default !== undefined && field !== languageField;
  const notes = [...choices, ...(known ? [words.byDefault(field.default)[language]] : [])];
  return field.label[language] + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}

const languageField = choice(text('Language', 'Langue', 'Sprache'), [
  ['en', verbatim('English')],
  ['fr', verbatim('Français')],
  ['de', verbatim('Deutsch')],
]);

/** Looks ahead for `--lang`, so that the help and usage errors come in that language too. */
export function chooseLanguage(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : [arg]));
  const asked = words.includes('--lang') ? words[words.lastIndexOf('--lang') + 1] : undefined;
  // Windows sets none of these variables, but tells `Intl`.
  const locale =
    env.LC_ALL ||
    env.LC_MESSAGES ||
    env.LANG ||
    (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageOf(asked ?? '') ?? languageOf(locale) ?? 'en';
}
