// What `--save` keeps of a tournament, and how a stopped one goes on. docs/tournament.md has the layout.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Fixture, FixtureReport } from '../../core/rating/fixtures.ts';
import { FAULT_KINDS } from '../../core/rating/supervisor.ts';
import { type Text, text } from '../../core/text.ts';
import { fileError, makeFolder, writeWhole } from '../../node/files.ts';
import { type Contestant, distinct } from '../../node/outside/contestant.ts';
import type { FullReport, Logs } from './worker.ts';

/** Its first line says what is played, and each further one how a fixture went. */
const JOURNAL = 'journal.jsonl';
const VERSION = 1;
const MAX_LOG_BYTES = 1_000_000;

/** All that must be the same for a run to go on. More games only add to the earlier ones. */
export interface Terms {
  readonly game: string;
  readonly options: unknown;
  readonly players: readonly Contestant[];
  readonly timeout: number;
  readonly seed: number;
}

const words = {
  foreign: text(
    'this folder holds other files than a tournament; name a new or empty one',
    "ce dossier contient autre chose qu'un tournoi ; indiquez-en un nouveau ou un vide",
    'dieser Ordner enthält anderes als ein Turnier; einen neuen oder leeren angeben',
  ),
  unreadable: text(
    `${JOURNAL} is damaged or from a newer Tapis, so it is left as it is`,
    `${JOURNAL} est abîmé ou vient d'un Tapis plus récent ; il reste tel quel`,
    `${JOURNAL} ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert`,
  ),
  another: (keys: string): Text =>
    text(
      `this folder holds another tournament (it differs in: ${keys}); repeat its command, or name a new folder`,
      `ce dossier contient un autre tournoi (différences : ${keys}) ; répétez sa commande ou changez de dossier`,
      `dieser Ordner enthält ein anderes Turnier (Unterschiede: ${keys}); dessen Befehl wiederholen oder einen neuen Ordner angeben`,
    ),
};

const jsonLine = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(v.string(), v.trim(), v.parseJson(), schema);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const headerSchema = jsonLine(v.looseObject({ version: v.literal(VERSION), seed: count }));

const faultSchema = v.object({
  kind: v.picklist(FAULT_KINDS),
  seat: count,
  view: v.unknown(),
  sent: v.string(),
  expected: v.array(v.string()),
  log: v.optional(v.string()),
});

const takeSchema = v.object({
  part: v.number(),
  whole: v.number(),
  fingerprint: v.optional(count),
  conduct: v.object({
    moves: count,
    faults: v.object(v.entriesFromList(FAULT_KINDS, count)),
    strikes: count,
    first: v.optional(faultSchema),
  }),
});

const entrySchema = jsonLine(v.object({ index: count, takes: v.array(takeSchema) }));

async function* linesOf(path: string): AsyncGenerator<string, undefined> {
  const input = fs.createReadStream(path);
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}

export class Folder {
  readonly path: string;
  /** The earlier run's, if there was one. */
  readonly seed: number;
  /** The players' names as they go into the names of files. */
  readonly #labels: readonly string[];
  readonly #explained = new Set<number>();

  private constructor(path: string, { seed, players }: Terms) {
    this.path = path;
    this.seed = seed;
    const safe = players.map(({ name }) => name.replace(/[^\p{L}\p{N}_-]+/gu, '_'));
    this.#labels = distinct(
      safe.map((name) => [...name].slice(0, 24).join('')),
      '-',
    );
  }

  /** Starts a folder, or takes up one with the same terms. Its seed holds unless one was typed. */
  static async open(path: string, wanted: Terms, seedWasTyped: boolean): Promise<Folder> {
    try {
      const journal = join(path, JOURNAL);
      const players = wanted.players.map(({ name, source }) => ({ name, source }));
      const header = JSON.parse(JSON.stringify({ version: VERSION, ...wanted, players }));
      if (fs.existsSync(journal)) {
        const lines = linesOf(journal);
        const found = v.safeParse(headerSchema, (await lines.next()).value);
        await lines.return(undefined);
        if (!found.success) throw new InputError(words.unreadable);
        if (!seedWasTyped) header.seed = found.output.seed;
        const keys = Object.keys(header).filter(
          (it) => !isDeepStrictEqual(header[it], found.output[it]),
        );
        if (keys.length > 0) throw new InputError(words.another(keys.join(', ')));
      } else {
        makeFolder(path);
        if (fs.readdirSync(path).some((it) => !it.startsWith('.')))
          throw new InputError(words.foreign);
        writeWhole(journal, JSON.stringify(header));
      }
      const folder = new Folder(path, { ...wanted, seed: header.seed });
      for (const name of ['games', 'logs']) makeFolder(join(path, name));
      for (const [player, { kind }] of wanted.players.entries()) {
        if (kind !== 'level') fs.appendFileSync(join(path, folder.logFile(player)), '');
      }
      return folder;
    } catch (error) {
      throw fileError(path, error);
    }
  }

  /** A line that was cut short or is out of turn is passed over: its fixture is played again. */
  async *reports(takes: number): AsyncGenerator<FixtureReport, undefined> {
    let next = 0;
    for await (const line of linesOf(join(this.path, JOURNAL))) {
      const { success, output } = v.safeParse(entrySchema, line);
      if (!success || output.index !== next || output.takes.length !== takes) continue;
      next++;
      yield output;
    }
  }

  logFile(player: number): string {
    return `logs/${itemAt(this.#labels, player)}.log`;
  }

  /** The journal comes last, so that whatever it lists has its records. */
  add({ index, players }: Fixture, { takes, records, logs }: FullReport): void {
    const labels = players.map((player) => itemAt(this.#labels, player));
    for (const [turn, record] of records.entries()) {
      const number = String(index * records.length + turn + 1).padStart(6, '0');
      const name = [number, ...(turn === 0 ? labels : labels.toReversed())].join('-');
      this.#at(`games/${name}.json`, (path) => fs.writeFileSync(path, record));
    }
    this.addLogs(logs);
    // Only a player's first fault is ever shown, and a position is long.
    const short = takes.map((take, place) => {
      const player = itemAt(players, place);
      if (this.#explained.has(player))
        return { ...take, conduct: { ...take.conduct, first: undefined } };
      if (take.conduct.first) this.#explained.add(player);
      return take;
    });
    // The line break comes first, which closes a line that a crash has left open.
    const line = `\n${JSON.stringify({ index, takes: short })}`;
    this.#at(JOURNAL, (path) => fs.appendFileSync(path, line));
  }

  addLogs(logs: Logs): void {
    for (const [player, log] of logs) {
      this.#at(this.logFile(player), (path) => {
        const room = MAX_LOG_BYTES - (fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0);
        if (room > 0) fs.appendFileSync(path, Buffer.from(log).subarray(0, room));
      });
    }
  }

  write(file: string, content: string): void {
    this.#at(file, (path) => writeWhole(path, content));
  }

  #at(file: string, write: (path: string) => void): void {
    const path = join(this.path, file);
    try {
      write(path);
    } catch (error) {
      throw fileError(path, error);
    }
  }
}
