import { createReadStream, existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, itemAt, valueOrError } from '../../../../core/errors.ts';
import type { Values } from '../../../../core/options.ts';
import { formatRecord, toRecord } from '../../../../core/record.ts';
import { compose, counted, labelled, printable, type Text, text } from '../../../../core/text.ts';
import { entriesOf, matchFromLog } from '../../../../games/jass/jass-kit/log.ts';
import type { JassMatch } from '../../../../games/jass/schieber/state.ts';
import { fileError, readUpTo, writeWhole } from '../../../../node/files.ts';
import { textLines } from '../../../../node/text-lines.ts';
import type { Context } from '../../../cli/command.ts';
import { print, printJson, warn } from '../../../io/output.ts';
import { words as common } from '../../../words.ts';
import type { IMPORT_FIELDS } from '../commands.ts';

/** A round takes about 900 characters, and a table plays a few dozen. */
const LONGEST_LINE = 100_000;

const words = {
  tooLong: text(
    'this line is far too long; a log has one round per line',
    'cette ligne est bien trop longue ; un journal compte une donne par ligne',
    'diese Zeile ist viel zu lang; ein Protokoll hat eine Runde pro Zeile',
  ),
  notLines: text(
    'this is one JSON value over many lines, but a log has one round per line',
    'ceci est une seule valeur JSON sur plusieurs lignes, or un journal compte une donne par ligne',
    'das ist ein JSON-Wert über viele Zeilen, ein Protokoll hat aber eine Runde pro Zeile',
  ),
  inRound: (round: number, cause: Text): Text =>
    labelled(text(`round ${round}`, `donne ${round}`, `Runde ${round}`), cause),
  empty: text('the log is empty', 'le journal est vide', 'das Protokoll ist leer'),
  checked: (games: number): Text =>
    counted(
      games,
      text('valid round', 'donne valide', 'gültige Runde'),
      text('valid rounds', 'donnes valides', 'gültige Runden'),
    ),
  rejected: (rounds: number): Text =>
    counted(
      rounds,
      text('rejected', 'refusée', 'abgelehnt'),
      text('rejected', 'refusées', 'abgelehnt'),
    ),
  savedIn: (folder: string): Text =>
    text(
      `The records are in ${folder}`,
      `Les parties sont enregistrées dans ${folder}`,
      `Die Spielstände liegen in ${folder}`,
    ),
  notSaved: text(
    'To keep them as records, add --save FOLDER',
    'Pour les enregistrer, ajoutez --save DOSSIER',
    'Zum Speichern --save ORDNER anfügen',
  ),
};

async function* linesOf(path: string): AsyncIterable<string> {
  try {
    yield* textLines(path === '-' ? process.stdin : createReadStream(path), LONGEST_LINE);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Importing a log twice changes nothing, and another log of the same name overwrites nothing. */
function keep(match: JassMatch, folder: string, name: string): void {
  const content = Buffer.from(formatRecord(toRecord(match)));
  try {
    mkdirSync(folder, { recursive: true });
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${name}${copy > 1 ? `-${copy}` : ''}.json`);
      if (!existsSync(path)) {
        writeWhole(path, content.toString());
        return;
      }
      const there = readUpTo(path, content.length);
      if (there && content.equals(there)) return;
    }
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** Each round of a line, or what is wrong with it. */
function check(line: string): (JassMatch | InputError)[] {
  if (line.length > LONGEST_LINE) return [new InputError(words.tooLong)];
  // `trim` also drops the byte order marks of logs that were joined together.
  const entries = valueOrError(() => entriesOf(line.trim()));
  if (entries instanceof InputError) return [entries];
  return entries.map((entry) => valueOrError(() => matchFromLog(entry)));
}

export async function run(options: Values<typeof IMPORT_FIELDS>, context: Context): Promise<void> {
  const { save, json } = options;
  const { language } = context;
  const path = itemAt(context.args, 0);
  const stem = path === '-' ? 'round' : basename(path).replace(/(?<=.)(\.\w+)?(\.gz)?$/, '');
  let [number, games, rejected] = [0, 0, 0];
  const report = (): void => {
    const counts = compose((it) => `${words.checked(games)[it]}, ${words.rejected(rejected)[it]}.`);
    const fate = save === undefined ? words.notSaved : words.savedIn(printable(save));
    if (json) printJson({ games, rejected });
    else print(counts[language], ...(games > 0 ? [fate[language]] : []));
  };

  try {
    for await (const line of linesOf(path)) {
      number++;
      if (line.trim() === '') continue;
      // Otherwise each of its lines would be refused in turn.
      const indented = games + rejected === 0 && /^[[{]$/.test(line.trim());
      if (indented) throw fileError(path, new InputError(words.notLines));
      const results = check(line);
      for (const [index, result] of results.entries()) {
        const several = results.length > 1;
        if (result instanceof InputError) {
          const cause = several ? words.inRound(index + 1, result.text) : result.text;
          warn(common.atLine(number, cause)[language]);
          rejected++;
          continue;
        }
        const place =
          String(number).padStart(6, '0') +
          (several ? `.${String(index + 1).padStart(2, '0')}` : '');
        if (save !== undefined) keep(result, save, `${stem}-${place}`);
        games++;
      }
    }
  } finally {
    // Even if the file is cut short, the rounds before that point are reported.
    if (games + rejected > 0) report();
  }
  if (games + rejected === 0) throw fileError(path, new InputError(words.empty));
  if (rejected > 0) process.exitCode = 2;
}
