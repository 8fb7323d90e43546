// Writes what `--save` keeps of a tournament. docs/tournament.md describes the folder.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, itemAt } from '../../core/errors.ts';
import type { KnownScores } from '../../core/rating/schedule.ts';
import type { Pairing } from '../../core/rating/scoreboard.ts';
import { sum } from '../../core/statistics.ts';
import { type Text, text } from '../../core/text.ts';
import { loadGame } from '../../games/catalog.ts';
import { fileError, writeWhole } from '../../node/files.ts';
import { gameFile, gameNames, logFile, studentPages } from './file-names.ts';
import {
  JOURNAL,
  JOURNAL_VERSION,
  type Journal,
  knownScores,
  linesOf,
  parseJournal,
  type Run,
  type SavedDeal,
  type Terms,
} from './journal.ts';
import { parseJournal1 } from './journal-1.ts';
import type { DealReport, LogReport } from './worker.ts';

const MAX_LOG_BYTES = 1_000_000;

const words = {
  foreign: text(
    'this folder holds other files than a tournament; name a new or empty one',
    "ce dossier contient autre chose qu'un tournoi ; indiquez-en un nouveau ou un vide",
    'dieser Ordner enthält anderes als ein Turnier; einen neuen oder leeren angeben',
  ),
  another: (keys: string): Text =>
    text(
      `this folder holds another tournament (it differs in: ${keys}); repeat its command, or name a new folder`,
      `ce dossier contient un autre tournoi (différences : ${keys}) ; répétez sa commande ou changez de dossier`,
      `dieser Ordner enthält ein anderes Turnier (Unterschiede: ${keys}); dessen Befehl wiederholen oder einen neuen Ordner angeben`,
    ),
};

/** As in a record, an option that the journal leaves out has its default. */
async function withDefaults(terms: Terms): Promise<Terms> {
  const game = await loadGame(terms.game);
  return { ...terms, options: { ...(game.options(terms.options) as object) } };
}

/** A folder's journal, of any version. Nothing if the folder is empty or does not exist yet. */
export async function readJournal(folder: string): Promise<Journal | undefined> {
  const path = join(folder, JOURNAL);
  const lines = linesOf(path);
  try {
    if (!fs.existsSync(path)) {
      const others = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
      if (others.some((name) => !name.startsWith('.'))) throw new InputError(words.foreign);
      return undefined;
    }
    const { value: header = '' } = await lines.next();
    const journal = (await parseJournal1(header, lines)) ?? (await parseJournal(header, lines));
    return { ...journal, terms: await withDefaults(journal.terms) };
  } catch (error) {
    throw fileError(folder, error);
  } finally {
    await lines.return(undefined);
  }
}

/** Version 1 knew its players only by name, so its games go to whoever has that name now. */
function rekeyed({ deals }: Journal, { players }: Run): SavedDeal[] {
  const keys = new Map(players.map(({ name, key }) => [name, key]));
  return deals.map((it) => ({ ...it, players: it.players.map((name) => keys.get(name) ?? name) }));
}

export class Folder {
  readonly path: string;
  /** What earlier runs have played with these very players. */
  readonly known: KnownScores;
  readonly #players: Run['players'];
  readonly #logBytes: number[];
  #games: number;

  /** Starts a tournament in an existing folder, or goes on with one whose journal has the same terms. */
  constructor(path: string, journal: Journal | undefined, terms: Terms, run: Run) {
    // JSON drops the options that are undefined.
    const [wanted, saved] = JSON.parse(JSON.stringify([terms, journal?.terms ?? {}]));
    const differences = Object.entries(saved)
      .filter(([key, value]) => !isDeepStrictEqual(value, wanted[key]))
      .map(([key]) => key);
    if (differences.length > 0) {
      throw fileError(path, new InputError(words.another(differences.join(', '))));
    }
    const deals = journal?.version === 1 ? rekeyed(journal, run) : (journal?.deals ?? []);
    this.path = path;
    this.known = knownScores(
      deals,
      run.players.map(({ key }) => key),
    );
    this.#players = run.players;
    this.#games = sum(deals.map(({ files }) => files.length));

    const isNewRun = JSON.stringify(run) !== JSON.stringify(journal?.run);
    // The pages of the last run would show old places, or students who have left.
    if (isNewRun && journal?.run) {
      for (const page of studentPages(journal.run))
        this.#at(page, (it) => fs.rmSync(it, { force: true }));
    }
    if (journal?.version === 1) {
      this.#at('journal-1.jsonl', (copy) => fs.copyFileSync(join(path, JOURNAL), copy));
    }
    if (journal?.version !== JOURNAL_VERSION) {
      const lines = [{ version: JOURNAL_VERSION, ...terms }, ...deals, run];
      this.write(JOURNAL, lines.map((line) => JSON.stringify(line)).join('\n'));
    } else if (isNewRun) this.#append(run);
    for (const name of ['games', 'logs'])
      this.#at(name, (it) => fs.mkdirSync(it, { recursive: true }));

    // A bot that has changed starts a new log.
    const unchanged = new Set(deals.flatMap(({ players }) => players));
    this.#logBytes = run.players.map(({ kind, key, label }) =>
      kind === 'level'
        ? 0
        : this.#at(logFile(label), (file) => {
            fs.writeFileSync(file, '', { flag: unchanged.has(key) ? 'a' : 'w' });
            return fs.statSync(file).size;
          }),
    );
  }

  /** The journal comes last, so that whatever it lists has its records. */
  addDeal(pairing: Pairing, { number, scores, records }: DealReport): void {
    const players = pairing.map((player) => itemAt(this.#players, player));
    const files = gameNames(
      this.#games,
      players.map(({ label }) => label),
    );
    this.#games += files.length;
    for (const [index, name] of files.entries()) {
      this.#at(gameFile(name), (path) => fs.writeFileSync(path, itemAt(records, index)));
    }
    this.#append({ deal: number, players: players.map(({ key }) => key), scores, files });
  }

  addLog({ player, log }: LogReport): void {
    const written = itemAt(this.#logBytes, player);
    if (written >= MAX_LOG_BYTES) return;
    const bytes = Buffer.from(log).subarray(0, MAX_LOG_BYTES - written);
    this.#logBytes[player] = written + bytes.length;
    this.#at(logFile(itemAt(this.#players, player).label), (path) =>
      fs.appendFileSync(path, bytes),
    );
  }

  write(file: string, content: string): void {
    this.#at(file, (path) => writeWhole(path, content));
  }

  /** The line break comes first, which closes a line that a crash has left open. */
  #append(line: object): void {
    this.#at(JOURNAL, (path) => fs.appendFileSync(path, `\n${JSON.stringify(line)}`));
  }

  #at<Result>(file: string, work: (path: string) => Result): Result {
    const path = join(this.path, file);
    try {
      return work(path);
    } catch (error) {
      throw fileError(path, error);
    }
  }
}
