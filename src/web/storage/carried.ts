// What a person carries from one match to the next, such as a bankroll.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import type { Carryover, CarryoverHost } from '../../games/carryover.ts';
import { notify, remark } from '../shell/notices.ts';
import { directStore, tabStore } from './local.ts';

export type AnyCarryover = Carryover<unknown, unknown>;

/** What the device had no room for waits here, and is merged with what other tabs store meanwhile. */
const pendingKey = (name: string): string => `pending:${name}`;

/**
 * The text changes at every bet, but only near its end. So a long one stays as it is, and a short
 * tail says what follows its first `keep` characters by now. `over` is the long one's mark: if
 * another tab has replaced that, the tail is void, and its game books those rounds again.
 */
const tailKey = (name: string): string => `tail:${name}`;
const tailSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    over: v.string(),
    keep: v.pipe(v.number(), v.integer(), v.minValue(0)),
    rest: v.string(),
  }),
);
/** In characters. A text with fewer, or with a longer tail, is written whole. */
const TAIL_LENGTH = 4000;
const markOf = (whole: string): string => `${whole.length} ${whole.slice(-80)}`;

const damaged = text(
  'the latest entries are damaged',
  'les dernières entrées sont abîmées',
  'die letzten Einträge sind beschädigt',
);

function readStored(name: string): string | undefined {
  const [whole, json] = [directStore.read(name), directStore.read(tailKey(name))];
  if (whole === undefined || json === undefined) return whole;
  const tail = v.safeParse(tailSchema, json);
  if (!tail.success) throw new InputError(damaged);
  const { over, keep, rest } = tail.output;
  return over === markOf(whole) ? whole.slice(0, keep) + rest : whole;
}

function writeStored(name: string, changed: string): boolean {
  const whole = directStore.read(name) ?? '';
  let keep = 0;
  while (keep < whole.length && whole[keep] === changed[keep]) keep++;
  const rest = changed.slice(keep);
  if (changed !== whole && keep > TAIL_LENGTH && rest.length < TAIL_LENGTH) {
    return directStore.write(tailKey(name), JSON.stringify({ over: markOf(whole), keep, rest }));
  }
  const stored = directStore.write(name, changed);
  if (stored) directStore.remove(tailKey(name));
  return stored;
}

/** Like the next, it throws an `InputError` if what is stored cannot be read. */
export function readCarried({ name, merge }: AnyCarryover): string | undefined {
  const [stored, pending] = [readStored(name), tabStore.read(pendingKey(name))];
  return pending === undefined ? stored : merge(stored, pending);
}

/** Says whether the device has stored the change. */
export function updateCarried(
  carryover: AnyCarryover,
  change: (stored: string | undefined) => string,
): boolean {
  const { name } = carryover;
  const changed = change(readCarried(carryover));
  const stored = writeStored(name, changed);
  if (stored) tabStore.remove(pendingKey(name));
  else tabStore.write(pendingKey(name), changed);
  return stored;
}

export function carryoverHost(carryover: AnyCarryover): CarryoverHost {
  return {
    tell: remark,
    update(change) {
      try {
        updateCarried(carryover, change);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notify(carryover.unreadable);
      }
    },
  };
}
