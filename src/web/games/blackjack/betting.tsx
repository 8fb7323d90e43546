import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../core/errors.ts';
import { text } from '../../../core/text.ts';
import { betOf, highestBet, usualBet } from '../../../games/blackjack/casino/rules.ts';
import type { Bet, CasinoView } from '../../../games/blackjack/casino/state.ts';
import { BET_UNIT } from '../../../games/blackjack/casino/table.ts';
import { KEYS, moveName, tableText } from '../../../games/blackjack/words.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { Nudge } from './table.tsx';

const CHIPS = [10, 20, 50, 100, 200, 500];
const COLOURS = ['#2f6fc4', '#b5342b', '#9a5410', '#22262a', '#a83478', '#6140ad'];

/** A bet has the colour of the largest chip in it. */
export function chipStyle(bet: number): { background: string } {
  const largest = CHIPS.findLastIndex((chip) => chip <= bet);
  return { background: itemAt(COLOURS, largest) };
}

export const betWords = {
  lower: text(`${BET_UNIT} less`, `${BET_UNIT} de moins`, `${BET_UNIT} weniger`),
  raise: text(`${BET_UNIT} more`, `${BET_UNIT} de plus`, `${BET_UNIT} mehr`),
};

interface BettingProps {
  readonly view: CasinoView;
  readonly onBet: (bet: Bet) => void;
}

export function Betting({ view, onBet }: BettingProps): VNode {
  const [chosen, setBet] = useState<number>();
  // If a round is lost at the deal, this component stays mounted, and the chosen bet may be too high.
  const bet = Math.min(chosen ?? usualBet(view), highestBet(view));
  const lower = bet > BET_UNIT ? (): void => setBet(bet - BET_UNIT) : undefined;
  const raise = bet < highestBet(view) ? (): void => setBet(bet + BET_UNIT) : undefined;
  const affordable = CHIPS.filter((chip) => chip <= highestBet(view));
  const deal = (): void => onBet(betOf(bet));
  useKeys({
    [KEYS.again]: deal,
    arrowdown: lower,
    arrowup: raise,
    arrowleft: () => setBet(affordable.findLast((chip) => chip < bet) ?? bet),
    arrowright: () => setBet(affordable.find((chip) => chip > bet) ?? bet),
  });
  return (
    <div class="blackjack-actions">
      <fieldset class="casino-chips row spread" aria-label={t(tableText.stake)}>
        {CHIPS.map((chip) => (
          <button
            key={chip}
            type="button"
            class="chip"
            style={chipStyle(chip)}
            aria-pressed={chip === bet}
            disabled={!affordable.includes(chip)}
            onClick={() => setBet(chip)}
          >
            {chip}
          </button>
        ))}
      </fieldset>
      <Nudge sign="−" label={betWords.lower} onPress={lower} />
      <Button look="primary" label={moveName(betOf(bet))} shortcut={KEYS.again} onPress={deal} />
      <Nudge sign="+" label={betWords.raise} onPress={raise} />
    </div>
  );
}
