// Writes the commands and flags as a report, and finds what they have lost since an earlier one.
import { InputError } from '../../src/core/errors.ts';
import { flagOf } from '../../src/terminal/cli/program.ts';

const PREFACE = 'Every command also takes --lang and --help. Defaults are in brackets.';

function describeField([name, field]) {
  if (field.kind === 'flag') return `  ${flagOf(field.default ? `no-${name}` : name)}`;
  const values = {
    integer: `${field.min}..${field.max}`,
    choice: field.choices?.map(({ value }) => value).join('|'),
    text: field.placeholder,
  }[field.kind];
  return `  ${flagOf(name)} ${values}${field.default === undefined ? '' : ` (${field.default})`}`;
}

function describeCommand({ name, aliases = [], args = [], fields, subcommands = [] }, above) {
  const heading = [...above, [name, ...aliases].join('|'), ...args].join(' ');
  return [
    [heading, ...Object.entries(fields).map(describeField)].join('\n'),
    ...subcommands.flatMap((sub) => describeCommand(sub, [...above, name])),
  ];
}

export function commandsReport(root) {
  return `${[PREFACE, ...describeCommand(root, [])].join('\n\n')}\n`;
}

/** A line of `describeField`. `samples` are the choices, or the ends of the range; a text has none. */
function parseField(line) {
  const [, flag, values, byDefault] = /^ {2}(\S+)(?: (.*?))?(?: \((.*)\))?$/.exec(line);
  const isPlaceholder = /^"?[A-Z]/.test(values);
  return { flag, values, byDefault, samples: isPlaceholder ? [] : values?.split(/\.\.|\|/) };
}

function accepts(field, value) {
  try {
    field.read(value, 'the option');
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function* lostOfField({ flag, values, byDefault, samples }, fields) {
  const entry = Object.entries(fields).find((it) => parseField(describeField(it)).flag === flag);
  if (!entry) return yield 'was removed';
  const [, field] = entry;
  if (values === undefined) return yield* field.kind === 'flag' ? [] : ['now needs a value'];
  if (field.kind === 'flag') return yield 'no longer takes a value';

  const wasOpen = samples.length === 0 || (values.includes('..') && field.kind === 'choice');
  if (wasOpen && field.kind !== 'text') yield `no longer takes any ${values}`;
  else {
    const refused = samples.filter((value) => !accepts(field, value));
    if (refused.length > 0) yield `no longer takes ${refused.join(', ')}`;
  }
  const now = field.default?.toString();
  if (now !== byDefault) yield `had the default ${byDefault ?? 'none'}, and has ${now ?? 'none'}`;
}

function* lostOfArguments(before, now) {
  const isRequired = (arg) => arg?.startsWith('<');
  for (const [index, arg] of before.entries()) {
    if (now[index] === undefined && !now.at(-1)?.includes('...')) yield `no longer takes ${arg}`;
    else if (arg.includes('...') && !now[index]?.includes('...')) yield `takes only one ${arg}`;
  }
  for (const [index, arg] of now.entries()) {
    if (isRequired(arg) && !isRequired(before[index])) yield `now needs ${arg}`;
  }
}

function* lostOfCommand(block, root) {
  const [heading, ...lines] = block.split('\n');
  const args = heading.match(/[<[].*?[>\]]/g) ?? [];
  const names = heading.replace(/ [<[].*/, '').split(' ');
  const spellings = names.pop().split('|');
  const answersTo = (name) => (it) => [it.name, ...(it.aliases ?? [])].includes(name);
  const siblings = names.reduce(
    (list, name) => list.find(answersTo(name))?.subcommands ?? [],
    [root],
  );

  const pathOf = (name) => [...names, name].join(' ');
  const path = pathOf(spellings[0]);
  const command = siblings.find(answersTo(spellings[0]));
  if (!command) return yield `${path} was removed`;
  for (const alias of spellings)
    if (!answersTo(alias)(command)) yield `${pathOf(alias)} was removed`;
  for (const loss of lostOfArguments(args, command.args ?? [])) yield `${path} ${loss}`;
  for (const field of lines.map(parseField)) {
    for (const loss of lostOfField(field, command.fields)) yield `${path} ${field.flag} ${loss}`;
  }
}

/** What a script written against the `released` report can no longer do with `root`, in words. */
export function lostCommands(released, root) {
  const [, ...blocks] = released.trim().split('\n\n');
  return blocks.flatMap((block) => [...lostOfCommand(block, root)]);
}
