// Reads games out of a table's log. It yields after each page, so that other tables can play on.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from '../store/store.ts';
import { type GameEntry, type PlayEntry, parseEntry } from './log-entries.ts';
import { TableState } from './table-state.ts';

export const PAGE = 256;
/** A player who was away can fetch this many of the latest games. */
const MAX_MISSED_GAMES = 100;

export interface ReplayedLog {
  readonly table: TableState;
  /** The last entry, exactly as the store has it. */
  readonly lastEntry: string;
}

/** Replays the last game among the first `length` entries. `checkSize` may throw to stop reading. */
export async function readGame(
  store: Store,
  code: string,
  length: number,
  checkSize?: (entries: number) => void,
): Promise<ReplayedLog> {
  const newestFirst: PlayEntry[] = [];
  let lastEntry: string | undefined;
  for (let end = length; end > 0; end -= PAGE) {
    const from = Math.max(end - PAGE, 0);
    const page = await store.read(code, from, end - from);
    if (page.length < end - from) break;
    for (const json of page.reverse()) {
      lastEntry ??= json;
      const entry = parseEntry(json);
      if (entry.kind === 'game') {
        const table = await TableState.from(entry, length - newestFirst.length - 1);
        return { table: await replay(table, newestFirst.reverse()), lastEntry };
      }
      newestFirst.push(entry);
    }
    checkSize?.(newestFirst.length);
    await nextTurn();
  }
  throw new Error('the log is incomplete');
}

async function replay(table: TableState, entries: readonly PlayEntry[]): Promise<TableState> {
  for (const [index, entry] of entries.entries()) {
    table.apply(entry);
    if (index % PAGE === PAGE - 1) await nextTurn();
  }
  return table;
}

/** The first finished game that began at position `from` or later, and that a person sat in. */
export async function firstFinishedGame(
  store: Store,
  code: string,
  table: TableState,
  { person, from }: { readonly person: string; readonly from: number },
): Promise<TableState | undefined> {
  let earliest: GameEntry['previous'];
  let link = table.header.previous;
  for (let count = 0; link && link.position >= from && count < MAX_MISSED_GAMES; count++) {
    const [json] = await store.read(code, link.from, 1);
    // The game has been trimmed from the log, and so have all before it.
    if (!json) break;
    if (link.people.includes(person)) earliest = link;
    const header = parseEntry(json);
    link = header.kind === 'game' ? header.previous : undefined;
  }
  if (earliest) return (await readGame(store, code, earliest.to)).table;
  const isWanted = table.isOver && table.header.position >= from;
  return isWanted && table.seatOf(person) !== undefined ? table : undefined;
}
