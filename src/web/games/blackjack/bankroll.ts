import { InputError } from '../../../core/errors.ts';
import { text } from '../../../core/text.ts';
import {
  bookingOf,
  chipsToSitWith,
  formatBankroll,
  parseBankroll,
} from '../../../games/blackjack/bankroll.ts';
import type { BlackjackOptions } from '../../../games/blackjack/options.ts';
import type { BlackjackView } from '../../../games/blackjack/rules.ts';
import { notify } from '../../shell/notices.ts';
import { deviceStore } from '../../storage/local.ts';

const KEY = 'bankroll';

const unreadable = text(
  'Your saved chips could not be read. They are left as they are, and this game will not change them.',
  'Vos jetons enregistrés sont illisibles. Ils restent tels quels, et cette partie ne les modifiera pas.',
  'Deine gespeicherten Chips sind unlesbar. Sie bleiben, wie sie sind; dieses Spiel ändert sie nicht.',
);

function changeBankroll(change: (kept: number | undefined) => number): number {
  try {
    const stored = deviceStore.read(KEY);
    const chips = change(stored === undefined ? undefined : parseBankroll(stored));
    deviceStore.write(KEY, formatBankroll(chips));
    return chips;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(unreadable);
    return change(undefined);
  }
}

export function opening(options: BlackjackOptions): BlackjackOptions {
  if (options.rules !== 'casino') return options;
  return { ...options, chips: changeBankroll(chipsToSitWith) };
}

export function moved(before: BlackjackView, after: BlackjackView): void {
  const booking = bookingOf(before, after);
  if (booking) changeBankroll(booking);
}
