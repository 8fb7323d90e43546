import { InputError } from '../../../core/errors.ts';
import { chipsToSitWith } from '../../../games/blackjack/bankroll.ts';
import type { BlackjackOptions } from '../../../games/blackjack/options.ts';
import { type BlackjackView, isCasino } from '../../../games/blackjack/rules.ts';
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

/** Books the change rather than the total, so a resumed game or a second terminal undoes nothing. */
export function moved(before: BlackjackView, { view, players }: Scene<BlackjackView>): void {
  if (!isCasino(before) || !isCasino(view) || players[0]?.kind === 'bot') return;
  if (view.chips === before.chips) return;
  try {
    changeBankroll((kept = before.chips) => kept + view.chips - before.chips);
  } catch (error) {
    // It was reported on sitting down, and the game's own record holds the chips too.
    if (!(error instanceof InputError)) throw error;
  }
}
