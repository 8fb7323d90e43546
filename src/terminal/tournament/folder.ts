// Writes what `--save` keeps of a tournament. docs/tournament.md describes the folder.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Pairing } from '../../core/rating/encounter.ts';
import type { KnownScores } from '../../core/rating/schedule.ts';
import { sum } from '../../core/statistics.ts';
import { type Text, text } from '../../core/text.ts';
import { lockUntilExit } from '../../node/database.ts';
import { errorCode, fileError, writeWhole } from '../../node/files.ts';
import { withFileError } from '../../node/outside/refusal.ts';
import {
  dealFinder,
  gameNames,
  JOURNAL,
  JOURNAL_VERSION,
  type Journal,
  type Run,
  type Terms,
  withLabels,
} from './journal.ts';
import type { DealReport, LogReport } from './worker.ts';

const MAX_LOG_BYTES = 1_000_000;

const inUse = text(
  'another run is writing to this folder; wait for it to end, or name another folder',
  'un autre tournoi est en cours dans ce dossier ; attendez sa fin ou changez de dossier',
  'in diesem Ordner läuft schon ein Turnier; warte dessen Ende ab oder gib einen anderen Ordner an',
);

const another = (terms: string): Text =>
  text(
    `this folder holds a tournament with other settings (${terms}); use those, or name a new folder`,
    `ce dossier contient un tournoi aux réglages différents (${terms}) ; reprenez-les ou indiquez un nouveau dossier`,
    `dieser Ordner enthält ein Turnier mit anderen Einstellungen (${terms}); übernimm sie oder gib einen neuen Ordner an`,
  );

export const STUDENTS_FOLDER = 'students';
export const gameFile = (name: string): string => `games/${name}.json`;

/** The private pages of a run: first its players', and then those of the submissions left out. */
export function studentPages({ players, absent }: Pick<Run, 'players' | 'absent'>): string[] {
  return withLabels([...players, ...absent]).map(({ label }) => `${STUDENTS_FOLDER}/${label}.html`);
}

/** Writes a file atomically, and creates its folder if need be. */
export function saveFile(path: string, content: string): void {
  withFileError(path, () => {
    fs.mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, content);
  });
}

/** Keeps a second run, which would overwrite this one's games, out of the folder. */
export function lockFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true });
    lockUntilExit(join(folder, '.lock'));
  } catch (error) {
    throw fileError(folder, errorCode(error) === 'SQLITE_BUSY' ? new InputError(inUse) : error);
  }
}

/** The error names the saved terms that differ from the wanted ones. */
function checkTerms(saved: Terms, wanted: Terms): void {
  const flat = ({ options, ...rest }: Terms): Record<string, unknown> => ({ ...options, ...rest });
  const [before, now] = [flat(saved), flat(wanted)];
  const keys = saved.game === wanted.game ? Object.keys({ ...before, ...now }) : ['game'];
  const differences = keys
    .filter((key) => !isDeepStrictEqual(before[key], now[key]))
    .map((key) => `${key} = ${before[key] ?? '–'}`);
  if (differences.length > 0) throw new InputError(another(differences.join(', ')));
}

export interface Folder {
  /** What earlier runs have played with these very players. */
  readonly known: KnownScores;
  addDeal(pairing: Pairing, report: DealReport): void;
  addLog(report: LogReport): void;
}

/** Starts a tournament in an empty folder, or continues one whose journal has the same terms. */
export function openFolder(
  path: string,
  journal: Journal | undefined,
  terms: Terms,
  run: Run,
): Folder {
  const inFolder = <Result>(file: string, work: (path: string) => Result): Result =>
    withFileError(join(path, file), () => work(join(path, file)));
  // The line break comes first, so that it closes a line that a crash has cut short.
  const append = (line: object): void =>
    inFolder(JOURNAL, (it) => fs.appendFileSync(it, `\n${JSON.stringify(line)}`));
  const logOf = (player: number): string => `logs/${itemAt(run.players, player).label}.log`;

  if (journal) withFileError(path, () => checkTerms(journal.terms, terms));
  let deals = journal?.deals ?? [];
  if (journal?.version === 1) {
    inFolder('journal-1.jsonl', (copy) => fs.copyFileSync(join(path, JOURNAL), copy));
    // Version 1 knew its players only by name, so its games go to whoever has that name now.
    const keys = new Map(run.players.map(({ name, key }) => [name, key]));
    deals = deals.map((it) => ({
      ...it,
      players: it.players.map((name) => keys.get(name) ?? name),
    }));
  }
  if (journal?.version !== JOURNAL_VERSION) {
    const lines = [{ version: JOURNAL_VERSION, ...terms }, ...deals, run];
    saveFile(join(path, JOURNAL), lines.map((line) => JSON.stringify(line)).join('\n'));
  } else if (JSON.stringify(run) !== JSON.stringify(journal.run)) {
    // The pages of the last run would show old places, or students who have left.
    for (const page of journal.run ? studentPages(journal.run) : []) {
      inFolder(page, (it) => fs.rmSync(it, { force: true }));
    }
    append(run);
  }
  for (const name of ['games', 'logs'])
    inFolder(name, (it) => fs.mkdirSync(it, { recursive: true }));

  // A bot that has changed starts a new log.
  const unchanged = new Set(deals.flatMap(({ players }) => players));
  const logBytes = run.players.map(({ kind, key }, player) => {
    if (kind === 'level') return 0;
    const flag = unchanged.has(key) ? 'a' : 'w';
    inFolder(logOf(player), (it) => fs.writeFileSync(it, '', { flag }));
    return fs.statSync(join(path, logOf(player))).size;
  });
  const find = dealFinder(deals, run.players);
  let games = sum(deals.map(({ files }) => files.length));

  return {
    known: (pairing, deal) => find(pairing, deal)?.scores,
    addDeal(pairing, { number, scores, records }) {
      const players = pairing.map((player) => itemAt(run.players, player));
      const files = gameNames(games, players);
      games += files.length;
      for (const [index, name] of files.entries()) {
        inFolder(gameFile(name), (it) => fs.writeFileSync(it, itemAt(records, index)));
      }
      // The journal is written last, so that every game that it lists has its record.
      append({ deal: number, players: players.map(({ key }) => key), scores, files });
    },
    addLog({ player, log }) {
      const written = itemAt(logBytes, player);
      if (written >= MAX_LOG_BYTES) return;
      const bytes = Buffer.from(log).subarray(0, MAX_LOG_BYTES - written);
      logBytes[player] = written + bytes.length;
      inFolder(logOf(player), (it) => fs.appendFileSync(it, bytes));
    },
  };
}
