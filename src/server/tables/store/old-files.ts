// Reads the logs of versions 1 and 2 from disk. Each table had a file of JSON lines, `CODE.jsonl`.
// After a power cut its last lines may exist only in a `journal` file, each prefixed with the code.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { CODE } from '../secrets.ts';

const lineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ index: v.number(), entry: v.unknown() }),
);

export function oldFileCodes(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => basename(name, '.jsonl')).filter((code) => CODE.test(code));
}

export function readOldFile(folder: string, code: string): unknown[] {
  const linesOf = (name: string): string[] => readFileSync(join(folder, name), 'utf8').split('\n');
  const copies = readdirSync(folder)
    .filter((name) => name.startsWith('journal'))
    .flatMap(linesOf)
    .filter((line) => line.startsWith(code))
    .map((line) => line.slice(code.length));
  const entries = new Map<number, unknown>();
  for (const line of [...linesOf(`${code}.jsonl`), ...copies]) {
    // The first complete line for an index counts. A crash or a second writer can leave others.
    const { success, output } = v.safeParse(lineSchema, line);
    if (success && !entries.has(output.index)) entries.set(output.index, output.entry);
  }
  return Array.from({ length: entries.size }, (_, index) => {
    if (!entries.has(index)) throw new Error(`entry ${index} of the log is damaged`);
    return entries.get(index);
  });
}
