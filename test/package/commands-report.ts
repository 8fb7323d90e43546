// Writes the commands and their flags as a report.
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
