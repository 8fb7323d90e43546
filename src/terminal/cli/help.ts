import type { Fact } from '../../core/figures.ts';
import type { Field, Fields } from '../../core/options.ts';
import {
  compose,
  type Language,
  labelled,
  type Text,
  text,
  uncapitalised,
  verbatim,
} from '../../core/text.ts';
import { menuGroups } from '../../games/catalog.ts';
import { fitted, print } from '../io/output.ts';
import { factLines } from '../io/report.ts';
import type { Command } from './command.ts';
import { flagOf, namesOf } from './program.ts';

const words = {
  usage: text('Usage', 'Utilisation', 'Aufruf'),
  someOptions: text('[options]', '[options]', '[Optionen]'),
  aCommand: text('[command]', '[commande]', '[Befehl]'),
  options: text('Options', 'Options', 'Optionen'),
  commands: text('Commands', 'Commandes', 'Befehle'),
  examples: text('Examples', 'Exemples', 'Beispiele'),
  help: text('Show this help', 'Afficher cette aide', 'Diese Hilfe zeigen'),
  version: text('Show the version', 'Afficher la version', 'Die Version zeigen'),
  byDefault: text('default', 'par défaut', 'Standard'),
  without: ({ en, fr, de }: Text): Text =>
    text(
      `Without ${en}`,
      `Sans ${fr.replace(' et ', ' ni ')}`,
      // A word that comes straight before a noun is an article or an adjective.
      `Ohne ${de.replace(/^\S+ (?=\p{Lu})/u, (word) => word.toLowerCase())}`,
    ),
};

const PLACEHOLDERS = [
  text('FILE', 'FICHIER', 'DATEI'),
  text('FOLDER', 'DOSSIER', 'ORDNER'),
  text('NAME', 'NOM', 'NAME'),
  text('CARDS', 'CARTES', 'KARTEN'),
  text('MOVES', 'COUPS', 'ZÜGE'),
  text('SECONDS', 'SECONDES', 'SEKUNDEN'),
  text('GAME', 'JEU', 'SPIEL'),
  text('PLAYER', 'JOUEUR', 'SPIELER'),
  text('LANGUAGE', 'LANGAGE', 'SPRACHE'),
];

function withPlaceholders(usage: string): Text {
  return compose((language) =>
    usage.replace(
      /[A-Z]+/g,
      (word) => PLACEHOLDERS.find(({ en }) => en === word)?.[language] ?? word,
    ),
  );
}

function optionRow([name, field]: readonly [string, Field]): Fact {
  const flag = `  ${flagOf(name, field)}`;
  if (field.kind === 'flag') {
    return [
      verbatim(flag),
      field.default ? words.without(uncapitalised(field.label)) : field.label,
    ];
  }
  const value = field.kind === 'text' ? field.placeholder : field.kind === 'integer' ? 'N' : 'NAME';
  const placeholder = value.includes(' ') ? `"${value.replaceAll('"', '')}"` : value;
  const description = compose((language) => {
    const notes = [
      field.kind === 'choice' && field.choices.map(({ value }) => value).join(', '),
      field.default !== undefined &&
        labelled(words.byDefault, verbatim(`${field.default}`))[language],
    ].filter(Boolean);
    const list = notes.join(language === 'fr' ? ' ; ' : '; ');
    return field.label[language] + (list && ` (${list})`);
  });
  return [withPlaceholders(`${flag} ${placeholder}`), description];
}

/** A game's row is followed by one that names its own subcommands. */
function commandRows(command: Command): Fact[] {
  const row: Fact = [verbatim(`  ${namesOf(command).join(', ')}`), command.summary];
  const more =
    command.group === menuGroups.play && command.subcommands?.map(({ name }) => name).join(', ');
  return more ? [row, [verbatim(''), labelled(words.commands, verbatim(more))]] : [row];
}

/** `path` is the command as it is typed, such as `tapis jass deal`. */
export function printHelp(
  command: Command,
  path: string,
  fields: Fields,
  language: Language,
): void {
  const { summary, args = [], subcommands = [], notes, examples } = command;
  const section = (title: Text, lines: readonly string[]): void =>
    print('', labelled(title, verbatim(''))[language].trimEnd(), ...lines);

  const operands = subcommands.length > 0 && args.length === 0 ? [words.aCommand[language]] : args;
  const usage = [path, ...operands, words.someOptions[language]].join(' ');
  print(
    labelled(words.usage, withPlaceholders(usage))[language],
    '',
    ...fitted([summary[language]]),
  );
  for (const group of new Set(subcommands.map((it) => it.group))) {
    const rows = subcommands.filter((it) => it.group === group).flatMap(commandRows);
    section(group ?? words.commands, factLines(rows, language));
  }
  const rows = [
    ...Object.entries(fields).map(optionRow),
    [verbatim('  -h, --help'), words.help] as const,
  ];
  if (path === command.name) rows.push([verbatim('  -V, --version'), words.version]);
  section(words.options, factLines(rows, language));
  if (notes) print('', ...fitted([notes[language]]));
  section(
    words.examples,
    examples.map((line) => `  ${line}`),
  );
}
