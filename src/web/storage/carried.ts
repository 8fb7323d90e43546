// What a person carries from one match to the next, such as a bankroll.

import { InputError } from '../../core/errors.ts';
import type { Carryover, CarryoverHost } from '../../games/carryover.ts';
import { notify, remark } from '../shell/notices.ts';
import { directStore, tabStore } from './local.ts';

type AnyCarryover = Carryover<unknown, unknown>;

/** What the device had no room for waits here, and is merged with what other tabs store meanwhile. */
const pendingKey = (name: string): string => `pending:${name}`;

/** Like the next, it throws an `InputError` if what is stored cannot be read. */
export function readCarried({ name, merge }: AnyCarryover): string | undefined {
  const [stored, pending] = [directStore.read(name), tabStore.read(pendingKey(name))];
  return pending === undefined ? stored : merge(stored, pending);
}

/** Says whether the device has stored the change. */
export function updateCarried(
  carryover: AnyCarryover,
  change: (stored: string | undefined) => string,
): boolean {
  const { name } = carryover;
  const changed = change(readCarried(carryover));
  const stored = directStore.write(name, changed);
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
