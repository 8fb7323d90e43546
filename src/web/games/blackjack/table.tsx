// The parts of the table that the simple game, the casino and the trainer share.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Advice } from '../../../core/coach.ts';
import { type Text, text } from '../../../core/text.ts';
import {
  ACTIONS,
  type Action,
  isBust,
  offersSurrender,
} from '../../../games/blackjack/casino/hand.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import type { BlackjackOptions } from '../../../games/blackjack/options.ts';
import type { BlackjackMove, BlackjackView } from '../../../games/blackjack/rules.ts';
import { KEYS, moveName, moveNames, type NamedMove } from '../../../games/blackjack/words.ts';
import type { Activity } from '../../../games/description.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { coachWords } from '../../coach/words.ts';
import type { Params, Route } from '../../shell/address.ts';
import { pace, t } from '../../shell/settings.ts';
import { playSound, type Sound } from '../../shell/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import type { BoardProps, Controls } from '../web-game.ts';
import { tableWords } from '../words.ts';
import './table.css';

const totalLabel = text('Total', 'Total', 'Total');

interface HandProps {
  readonly name: Text;
  readonly total: Text;
  /** The cards in the order drawn. `undefined` is a face-down card. */
  readonly cards: readonly (Card | undefined)[];
  /** The previous hand, which is swept off the table while this one is empty. */
  readonly swept?: Pile;
  readonly active?: boolean;
  /** Shown beside the total. */
  readonly children?: ComponentChildren;
}

export function Hand({ name, total, cards, swept = [], active, children }: HandProps): VNode {
  const sweeping = cards.length === 0;
  const shown = sweeping ? swept : cards;
  const bust = isBust(cards.filter((card) => card !== undefined));
  return (
    <section class="blackjack-hand" aria-label={t(name)}>
      <div class="blackjack-label row">
        <p class="plate" aria-current={Boolean(active)}>
          <span class="truncate">{t(name)}</span>
          <span class="visually-hidden">{t(totalLabel)}</span>
          <strong class="blackjack-total" data-bust={bust || undefined}>
            {t(total)}
          </strong>
        </p>
        {children}
      </div>
      <div class="blackjack-cards" style={{ '--count': shown.length }} aria-hidden={sweeping}>
        {shown.map((card, index) => (
          <div key={index} class={sweeping ? 'card-gather' : 'card-deal'}>
            <PlayingCard card={card} />
          </div>
        ))}
      </div>
    </section>
  );
}

const CARD_MS = 480;

/**
 * How many of the house's `count` cards to show by now. The rules draw them all in one move, and the
 * board turns them one by one, without blocking the player. The `finale` sounds with the last card,
 * so that it does not give the result away.
 */
export function useDealt(count: number, finale: Sound): [dealt: number, turnAll: () => void] {
  const [dealt, setDealt] = useState(count);
  const delay = CARD_MS * pace.value;
  useLayoutEffect(() => {
    if (dealt >= count) return setDealt(count);
    const turnCard = (): void => {
      setDealt(dealt + 1);
      playSound(dealt + 1 < count ? 'card' : finale);
    };
    const timer = setTimeout(turnCard, dealt === 0 ? 0 : delay);
    return () => clearTimeout(timer);
  }, [count, dealt, delay, finale]);
  return [delay === 0 ? count : Math.min(dealt, count), () => setDealt(count)];
}

/** What the board of either game gets. */
export interface BlackjackProps<View extends BlackjackView>
  extends BoardProps<BlackjackOptions, BlackjackMove, BlackjackView> {
  readonly view: View;
}

/** The coach's values in a row, best first. A list would leave no room for the cards. */
export function AdviceRow({
  advice,
}: {
  readonly advice: readonly Advice<BlackjackMove>[];
}): VNode {
  const legend = advice[0]?.figure?.legend;
  return (
    <section class="blackjack-advice" aria-label={t(coachWords.hint)}>
      <ol class="blackjack-values">
        {advice.map(({ move, figure }) => (
          <li key={move}>
            {t(moveName(move))} <strong>{figure && t(figure.value)}</strong>
          </li>
        ))}
      </ol>
      <p class="soft">{legend && t(legend)}</p>
    </section>
  );
}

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
  /** The move whose button stands out, and gets the keyboard's focus. */
  readonly main?: unknown;
  readonly onPlay: (move: Move) => void;
}

export function MoveButtons<Move extends NamedMove>(props: MoveButtonsProps<Move>): VNode {
  const { shown, open, main, onPlay } = props;
  const action = (move: Move): (() => void) | undefined =>
    open.includes(move) ? () => onPlay(move) : undefined;
  useKeys(Object.fromEntries(shown.map((move) => [KEYS[move], action(move)])));
  return (
    <div class="blackjack-actions">
      {shown.map((move) => (
        <Button
          key={move}
          look={move === main ? 'primary' : 'plain'}
          label={moveNames[move]}
          shortcut={KEYS[move]}
          onPress={action(move)}
        />
      ))}
    </div>
  );
}

export function NewGame({ controls }: { readonly controls: Controls<BlackjackMove> }): VNode {
  return (
    <div class="blackjack-actions">
      <Button look="primary" label={tableWords.newGame} onPress={controls.newGame} />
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

/** The address of one of Blackjack's study pages, with some options. */
export function studyRoute({ name }: Activity, params: Params): Route {
  return { page: 'study', game: 'blackjack', name, params };
}
