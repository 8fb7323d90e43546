import { InputError } from '../../../core/errors.ts';
import { bookingOf, chipsToSitWith } from '../../../games/blackjack/bankroll.ts';
import type { BlackjackOptions } from '../../../games/blackjack/options.ts';
import type { BlackjackView } from '../../../games/blackjack/rules.ts';
import { changeBankroll } from '../../../node/bankroll.ts';
import { warn } from '../../output.ts';
import type { Opening, Scene } from '../front.ts';

/** No bot leaves the table, so one that is given no number of hands plays this many. */
const BOT_HANDS = 100;

/** A person sits down with the chips of the last visit, unless `--chips` starts them afresh. */
export function opening(
  options: BlackjackOptions,
  { players, given, language }: Opening,
): BlackjackOptions {
  if (options.rules !== 'casino') return options;
  if (players[0]?.kind === 'bot') return { ...options, hands: options.hands ?? BOT_HANDS };
  try {
    const chips = changeBankroll((kept) =>
      'chips' in given ? options.chips : chipsToSitWith(kept),
    );
    return { ...options, chips };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.text[language]);
    return options;
  }
}

export function moved(before: BlackjackView, { view, players }: Scene<BlackjackView>): void {
  const booking = bookingOf(before, view);
  if (!booking || players[0]?.kind === 'bot') return;
  try {
    changeBankroll(booking);
  } catch (error) {
    // It was reported on sitting down, and the game's own record holds the chips too.
    if (!(error instanceof InputError)) throw error;
  }
}
