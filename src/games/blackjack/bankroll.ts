// The chips that a player keeps between visits, in a file or in a browser's storage.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import type { Carryover } from '../carryover.ts';
import { BET_UNIT } from './casino/table.ts';
import type { BlackjackOptions } from './options.ts';
import { MAX_CHIPS, STARTING_CHIPS } from './options.ts';
import { type BlackjackView, isCasino } from './rules.ts';

const VERSION = 1;

const schema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    chips: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CHIPS)),
  }),
);

const unreadable = text(
  'the bankroll is damaged or from a newer Tapis, so it is left as it is',
  "la réserve de jetons est abîmée ou vient d'un Tapis plus récent ; elle reste telle quelle",
  'der Chipvorrat ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert',
);

export function parseBankroll(json: string): number {
  const result = v.safeParse(schema, json);
  if (!result.success) throw new InputError(unreadable);
  return result.output.chips;
}

export function formatBankroll(chips: number): string {
  const kept = Math.max(0, Math.min(MAX_CHIPS, chips));
  return `${JSON.stringify({ version: VERSION, chips: kept })}\n`;
}

export const bankroll: Carryover<BlackjackOptions, BlackjackView> = {
  name: 'bankroll',
  unreadable: text(
    'Your saved chips could not be read. They are left as they are, and this game will not change them.',
    'Vos jetons enregistrés sont illisibles. Ils restent tels quels, et cette partie ne les modifiera pas.',
    'Deine gespeicherten Chips sind unlesbar. Sie bleiben, wie sie sind; dieses Spiel ändert sie nicht.',
  ),
  start(options, update, given) {
    if (options.rules !== 'casino') return options;
    let { chips } = options;
    update((stored) => {
      const kept = stored === undefined ? 0 : parseBankroll(stored);
      // The house stakes a newcomer, and anyone who cannot bet any more.
      if (!('chips' in given)) chips = kept < BET_UNIT ? STARTING_CHIPS : kept;
      return formatBankroll(chips);
    });
    return { ...options, chips };
  },
  // It books the change rather than the total, so a resumed game or a second window undoes nothing.
  moved(before, after, update) {
    if (!isCasino(before) || !isCasino(after) || before.chips === after.chips) return;
    update((stored) => {
      const kept = stored === undefined ? before.chips : parseBankroll(stored);
      return formatBankroll(kept + after.chips - before.chips);
    });
  },
};
