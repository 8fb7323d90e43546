// The stored bankroll: a set of entries, whose sum is the chips. Entering something twice changes
// nothing, and nor does the order, so two ledgers merge by union. See docs/records.md.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { sum } from '../../core/statistics.ts';
import { text } from '../../core/text.ts';
import { MAX_CHIPS, STARTING_CHIPS } from './options.ts';

const VERSION = 1;

/** The id under which chips are entered that no round accounts for. */
export const HOUSE = 'house';

/** Chips by key: `DEAL` for the stake of an open round, and `DEAL/END` for a round's result. */
export type Entries = ReadonlyMap<string, number>;

const pageSchema = v.object({
  id: v.string(),
  // Left as text until it is needed, so that a move costs little however many games there were.
  entries: v.string(),
  net: v.pipe(v.number(), v.safeInteger()),
});

/** A page for each game. The one that changed last comes last, so a file changes only at its end. */
export type Ledger = readonly v.InferOutput<typeof pageSchema>[];

const schema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    ledger: v.optional(v.array(pageSchema), []),
    chips: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CHIPS)),
  }),
);

const unreadable = text(
  'the bankroll is damaged or from a newer Tapis, so it is left as it is',
  "la réserve de jetons est abîmée ou vient d'un Tapis plus récent ; elle reste telle quelle",
  'der Chipvorrat ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert',
);

/** Below zero if two games at once have staked the same chips. */
export function balanceOf(ledger: Ledger): number {
  return STARTING_CHIPS + sum(ledger.map(({ net }) => net));
}

export function chipsOf(ledger: Ledger): number {
  return Math.max(0, Math.min(MAX_CHIPS, balanceOf(ledger)));
}

export function parseLedger(json: string): Ledger {
  const result = v.safeParse(schema, json);
  if (!result.success) throw new InputError(unreadable);
  const { ledger, chips } = result.output;
  if (chips === chipsOf(ledger)) return ledger;
  // A bankroll may be a bare total. It gets the same key wherever it is read, and so merges once.
  const key = `kept/${chips}x${ledger.length}x${Math.abs(balanceOf(ledger))}`;
  return enter(ledger, HOUSE, new Map([[key, chips - balanceOf(ledger)]]));
}

export function formatLedger(ledger: Ledger): string {
  return `${JSON.stringify({ version: VERSION, ledger, chips: chipsOf(ledger) })}\n`;
}

export function entriesOf(ledger: Ledger, id: string): Map<string, number> {
  const written = ledger.find((page) => page.id === id)?.entries;
  return new Map(
    (written ? written.split(' ') : []).map((entry) => {
      const [, key, chips] = /^([\w/]+):(-?\d{1,12})$/.exec(entry) ?? [];
      if (key === undefined) throw new InputError(unreadable);
      return [key, Number(chips)];
    }),
  );
}

const isResult = (key: string): boolean => key.includes('/');

/** Adds those of a game's entries that the ledger lacks. A result takes the place of its stake. */
export function enter(ledger: Ledger, id: string, added: Entries): Ledger {
  const all = entriesOf(ledger, id);
  for (const [key, chips] of added) {
    const known = all.get(key);
    // A stake grows with a double, a split or insurance, and an older copy cannot take that back.
    if (known === undefined || (!isResult(key) && chips < known)) all.set(key, chips);
  }
  for (const key of all.keys()) if (isResult(key)) all.delete(key.slice(0, key.indexOf('/')));
  const entries = Array.from(all, ([key, chips]) => `${key}:${chips}`).join(' ');
  if (entries === (ledger.find((page) => page.id === id)?.entries ?? '')) return ledger;
  return [...ledger.filter((page) => page.id !== id), { id, entries, net: sum([...all.values()]) }];
}

export function mergeLedgers(ours: Ledger, theirs: Ledger): Ledger {
  return theirs.reduce((merged, { id }) => enter(merged, id, entriesOf(theirs, id)), ours);
}

/** What lies on the open rounds of the game that was played last. */
export function lastStake(ledger: Ledger): number {
  const entries = [...entriesOf(ledger, ledger.at(-1)?.id ?? HOUSE)];
  return sum(entries.map(([key, chips]) => (isResult(key) ? 0 : -chips)));
}
