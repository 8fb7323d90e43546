import { createRequire } from 'node:module';
import type * as Commander from 'commander';
import { InputError } from '../../core/errors.ts';
import { choice, type Field } from '../../core/options.ts';
import { compose, type Language, labelled, languageOf, text, verbatim } from '../../core/text.ts';
import { type Command, start } from './command.ts';
import { headings, usageErrors, words } from './words.ts';

// Commander is CommonJS, and `require` spares each start the scan of its exports.
const require = createRequire(import.meta.url);
const commander: typeof Commander = require('commander');

/** Parses the arguments and runs the command that they name. Bad usage is an `InputError`. */
export async function runCommandLine(
  root: Command,
  args: readonly string[],
  language: Language,
): Promise<void> {
  const program = new commander.Command(root.name)
    .description(root.summary[language])
    .enablePositionalOptions()
    .exitOverride()
    .allowExcessArguments()
    .helpCommand(false)
    .helpOption('-h, --help', words.help[language])
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      styleTitle: (title) => headings[title]?.[language] ?? title,
      subcommandTerm: (sub) => [sub.name(), ...sub.aliases()].join(', '),
      optionDescription: (option) => option.description,
    })
    .version(require('../../../package.json').version, '-V, --version', words.version[language]);
  declare(program, root, args, language);
  const [first, ...rest] = args;
  try {
    await program.parseAsync(first === 'help' ? [...rest, '--help'] : args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof commander.CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const word = /'(.*)'/s.exec(error.message)?.[1] ?? '';
    throw usageError(error.code, word, /Did you mean (?:one of )?(.*)\?/.exec(error.message)?.[1]);
  }
}

function declare(
  parser: Commander.Command,
  declared: Command,
  args: readonly string[],
  language: Language,
): void {
  const fields: Readonly<Record<string, Field>> = { ...declared.fields, lang: languageField };
  for (const arg of declared.args ?? []) parser.argument(arg);
  for (const [name, field] of Object.entries(fields)) {
    parser.option(usage(name, field), describe(field, language));
  }
  parser.addHelpText('after', () => helpEnding(declared, parser.createHelp(), language));
  // Where arguments stand beside subcommands, they spell those out.
  if (declared.args && declared.subcommands) parser.usage(`[options] ${declared.args.join(' ')}`);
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
    // Of a command that is not named, the help shows no more than that.
    if ([sub.name, ...child.aliases()].some((name) => args.includes(name))) {
      declare(child, sub, args, language);
    }
  }

  parser.action(async () => {
    refuseExcess(parser, declared);
    const given = Object.fromEntries(
      typedOptions(parser).map(([name, value]) => {
        const field = fields[name];
        if (!field) throw usageError('commander.unknownOption', flagOf(name));
        return [name, field.read(value, flagOf(name))];
      }),
    );
    await start(declared, { language, args: parser.args, given });
  });
}

function helpEnding(
  { notes, examples }: Command,
  help: Commander.Help,
  language: Language,
): string {
  return [
    ...(notes ? ['', help.boxWrap(notes[language], process.stdout.columns ?? 80)] : []),
    '',
    words.examples[language],
    ...examples.map((line) => `  ${line}`),
  ].join('\n');
}

/** The options typed for this command, or before it: `tapis --lang fr jass`. */
function typedOptions(parser: Commander.Command): [string, unknown][] {
  const own = Object.entries(parser.opts()).filter(
    ([name]) => parser.getOptionValueSource(name) === 'cli',
  );
  return parser.parent ? [...typedOptions(parser.parent), ...own] : own;
}

function refuseExcess(parser: Commander.Command, { args = [], subcommands = [] }: Command): void {
  const excess = parser.args[args.length];
  if (excess === undefined || args.at(-1)?.includes('...')) return;
  if (subcommands.length === 0) throw usageError('commander.excessArguments', excess);
  // Commander guesses at a mistyped command only where it expects nothing else.
  const guesser = new commander.Command().exitOverride().configureOutput({ outputError: () => {} });
  for (const { name } of subcommands) guesser.command(name);
  guesser.helpCommand(false).parse(['--', excess], { from: 'user' });
  throw usageError('commander.excessArguments', excess);
}

function usageError(code: string, word: string, guess?: string): InputError {
  const cause = usageErrors[code]?.(word) ?? verbatim(word);
  const advice = guess ? words.didYouMean(guess) : words.seeHelp;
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
