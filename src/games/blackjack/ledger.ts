// The stored bankroll: one row for each round, whose sum is the chips. See README.md in this folder.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import type { Balance, LedgerChange, LedgerRow, StoredLedger } from '../carryover.ts';
import { MAX_CHIPS, STARTING_CHIPS } from './options.ts';

const VERSION = 2;

/** The `game` of the rows that no round accounts for, such as a fresh start. */
export const HOUSE = 'house';

export const OPENING_BALANCE: Balance = { chips: STARTING_CHIPS, staked: 0, count: 0 };

const unreadable = text(
  'the bankroll is damaged or from a newer Tapis, so it is left as it is',
  "la réserve de jetons est abîmée ou vient d'un Tapis plus récent ; elle reste telle quelle",
  'der Chipvorrat ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert',
);

/** The chips that the person can play with. */
export function chipsOf({ chips }: Balance): number {
  return Math.max(0, Math.min(MAX_CHIPS, chips));
}

/** The balance once `row` is written, in place of `replaced` if there is one. */
export function withRow(balance: Balance, row: LedgerRow, replaced?: LedgerRow): Balance {
  return {
    chips: balance.chips + row.chips - (replaced?.chips ?? 0),
    staked: row.end === undefined ? Math.max(0, -row.chips) : 0,
    count: balance.count + (replaced ? 0 : 1),
  };
}

/** A stored result is final. An open stake is replaced by its result, or by a larger stake. */
export function supersedes(row: LedgerRow, stored: LedgerRow): boolean {
  return stored.end === undefined && (row.end !== undefined || row.chips < stored.chips);
}

const keyOf = ({ game, round, id }: LedgerRow): string => `${game} ${round} ${id}`;

/** Identifies a deal, on which two copies of a game may have bet differently. */
const dealOf = ({ game, round, id, shoe }: LedgerRow): string =>
  shoe === undefined ? `${game} ${id}` : `${game} ${round} ${shoe}`;

/** Where both ledgers have settled a deal, the stored result stands. */
export function mergeLedgers(
  stored: StoredLedger,
  imported: readonly LedgerRow[],
): LedgerChange | undefined {
  const known = new Map(stored.rows.map((row) => [keyOf(row), row]));
  const deals = new Set(stored.rows.map(dealOf));
  const rows: LedgerRow[] = [];
  let balance = stored.balance ?? OPENING_BALANCE;
  for (const row of imported) {
    const ours = known.get(keyOf(row));
    if (ours ? !supersedes(row, ours) : deals.has(dealOf(row))) continue;
    balance = withRow(balance, row, ours);
    known.set(keyOf(row), row);
    rows.push(row);
  }
  return rows.length > 0 ? { balance, rows } : undefined;
}

export function formatLedger(rows: readonly LedgerRow[]): string {
  return `${JSON.stringify({ version: VERSION, rows })}\n`;
}

const integerIn = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const rowSchema = v.object({
  game: v.string(),
  round: integerIn(0, Number.MAX_SAFE_INTEGER),
  id: v.string(),
  chips: integerIn(-1e12, 1e12),
  shoe: v.optional(v.string()),
  end: v.optional(v.string()),
});

/** Format 1 has a total, and may have a page of entries for each game. */
const format1Schema = v.object({
  version: v.literal(1),
  ledger: v.optional(v.array(v.object({ id: v.string(), entries: v.string() })), []),
  chips: integerIn(0, MAX_CHIPS),
});

const schema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.variant('version', [
    v.object({ version: v.literal(VERSION), rows: v.array(rowSchema) }),
    format1Schema,
  ]),
);

export function parseLedger(json: string): LedgerRow[] {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) throw new InputError(unreadable);
  return result.output.version === VERSION ? result.output.rows : fromFormat1(result.output);
}

function fromFormat1({ ledger, chips }: v.InferOutput<typeof format1Schema>): LedgerRow[] {
  const rows = ledger.flatMap(({ id, entries }) =>
    (entries ? entries.split(' ') : []).map((entry, index) => rowOfEntry(id, entry, index + 1)),
  );
  const balance = rows.reduce((total, row) => withRow(total, row), OPENING_BALANCE);
  if (chips === chipsOf(balance)) return rows;
  // The rest of the total becomes one row. Its key is the same at every reading, so it merges once.
  const key = `kept/${chips}x${ledger.length}x${Math.abs(balance.chips)}`;
  return [...rows, rowOfEntry(HOUSE, `${key}:${chips - balance.chips}`, 0)];
}

/** An entry is `ID:CHIPS` for an open round, and `ID/END:CHIPS` for a result or a gift. */
function rowOfEntry(game: string, entry: string, round: number): LedgerRow {
  const [, id, end, chips] = /^(\w+)(?:\/(\w+))?:(-?\d{1,12})$/.exec(entry) ?? [];
  if (id === undefined) throw new InputError(unreadable);
  if (game === HOUSE) return { game, round: 0, id: `${id}/${end}`, chips: Number(chips), end };
  return { game, round, id, chips: Number(chips), end };
}
