import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Text, text } from '../../../../core/text.ts';
import { offersSurrender } from '../../../../games/blackjack/casino/actions.ts';
import { betOf, highestBet, usualBet } from '../../../../games/blackjack/casino/rules.ts';
import {
  ACTIONS,
  type Action,
  type Bet,
  type CasinoView,
} from '../../../../games/blackjack/casino/state.ts';
import { BET_UNIT, type Table } from '../../../../games/blackjack/casino/table.ts';
import { casinoWords } from '../../../../games/blackjack/casino/words.ts';
import { KEYS, type KeyedMove } from '../../../../games/blackjack/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useKeys } from '../../../ui/keyboard.ts';

/** The next hand, as in the simple game. */
export const DEAL_KEY = 'n';

const CHIPS = [10, 20, 50, 100, 200, 500];

/** Every action that the table ever allows, so that no button moves under the finger. */
export function actionsAt(table: Table): readonly Action[] {
  return ACTIONS.filter(
    (it) =>
      (it !== 'surrender' || offersSurrender(table)) && (it !== 'split' || table.maxHands > 1),
  );
}

interface MoveButtonsProps<Move> {
  readonly shown: readonly Move[];
  readonly open: readonly unknown[];
  /** The one that stands out, and gets the keyboard's focus. */
  readonly main?: Move;
  readonly onPlay: (move: Move) => void;
}

export function MoveButtons<Move extends KeyedMove>({
  shown,
  open,
  main,
  onPlay,
}: MoveButtonsProps<Move>): VNode {
  const action = (move: Move): (() => void) | undefined =>
    open.includes(move) ? () => onPlay(move) : undefined;
  useKeys(Object.fromEntries(shown.map((move) => [KEYS[move], action(move)])));
  return (
    <div class="blackjack-actions casino-actions">
      {shown.map((move) => (
        <Button
          key={move}
          look={move === main ? 'primary' : 'plain'}
          label={casinoWords.moves[move]}
          shortcut={KEYS[move]}
          onPress={action(move)}
        />
      ))}
    </div>
  );
}

interface NudgeProps {
  readonly sign: string;
  readonly label: Text;
  readonly onPress: (() => void) | undefined;
}

/** A small button that steps a number up or down. */
export function Nudge({ sign, label, onPress }: NudgeProps): VNode {
  return (
    <button
      type="button"
      class="button nudge"
      data-repeats
      aria-label={t(label)}
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
    >
      {sign}
    </button>
  );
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
  // A round that ends with the deal leaves these buttons in place, with fewer chips to bet.
  const bet = Math.min(chosen ?? usualBet(view), highestBet(view));
  const lower = bet > BET_UNIT ? (): void => setBet(bet - BET_UNIT) : undefined;
  const raise = bet < highestBet(view) ? (): void => setBet(bet + BET_UNIT) : undefined;
  const affordable = CHIPS.filter((chip) => chip <= highestBet(view));
  const deal = (): void => onBet(betOf(bet));
  useKeys({
    [DEAL_KEY]: deal,
    arrowdown: lower,
    arrowup: raise,
    arrowleft: () => setBet(affordable.findLast((chip) => chip < bet) ?? bet),
    arrowright: () => setBet(affordable.find((chip) => chip > bet) ?? bet),
  });
  return (
    <div class="blackjack-actions casino-actions">
      <fieldset class="casino-chips" aria-label={t(casinoWords.stake)}>
        {CHIPS.map((chip) => (
          <button
            key={chip}
            type="button"
            class="chip"
            data-chip={chip}
            aria-pressed={chip === bet}
            disabled={!affordable.includes(chip)}
            onClick={() => setBet(chip)}
          >
            {chip}
          </button>
        ))}
      </fieldset>
      <Nudge sign="−" label={betWords.lower} onPress={lower} />
      <Button look="primary" label={casinoWords.bet(bet)} shortcut={DEAL_KEY} onPress={deal} />
      <Nudge sign="+" label={betWords.raise} onPress={raise} />
    </div>
  );
}
