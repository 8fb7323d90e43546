import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import type { Pile } from '../../../../cards/pile.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { words } from '../words.ts';
import type { Offer } from './form.ts';
import './moves.css';

interface MoveButtonProps<Move> {
  readonly offer: Offer<Move>;
  /** What it stands for: one move, or the several that it leads to. */
  readonly moves: readonly Move[];
  /** By default it makes its move. It is also called when none of `moves` is legal. */
  readonly onPress?: (() => void) | undefined;
  readonly class?: string;
  readonly shortcut?: string;
  readonly children: ComponentChildren;
}

/** A card or a call, with the coach's figure after a hint. In a past game it is only a picture. */
export function MoveButton<Move>(props: MoveButtonProps<Move>): VNode {
  const { offer, moves, onPress, shortcut, children } = props;
  const open = moves.find((move) => offer.moves.includes(move));
  const advice = offer.ranking?.find(({ move }) => moves.includes(move));
  const best = advice !== undefined && advice === offer.ranking?.[0];
  const figure = advice?.figure?.value;
  const content = (
    <>
      {children}
      {/* Screen readers are given the whole ranking elsewhere. */}
      {figure && (
        <span
          class="jass-figure"
          style={{ '--letters': figure.en.length }}
          data-best={best}
          aria-hidden="true"
        >
          {t(figure)}
        </span>
      )}
    </>
  );
  if (!offer.play) {
    const played = moves.some((move) => move === offer.played);
    return (
      <div class={props.class} data-played={played} data-open={open !== undefined}>
        {content}
      </div>
    );
  }
  const point = (): void => offer.point(advice?.move);
  return (
    <button
      type="button"
      class={props.class}
      data-move={best ? 'best' : ''}
      aria-disabled={open === undefined}
      aria-keyshortcuts={shortcut}
      onClick={onPress ?? (() => open !== undefined && offer.play?.(open))}
      onFocus={point}
      onPointerEnter={point}
      onPointerLeave={() => offer.point(undefined)}
      // The focus moves on to the next card, so a held key would play the whole hand.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {content}
    </button>
  );
}

/** Lets the arrow keys move the focus through the legal moves in the ref's element, or all if none is legal. */
export function useArrows<Box extends HTMLElement>(active: boolean): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const walk = (step: 1 | -1) => (): void => {
    const all = [...(box.current?.querySelectorAll('button') ?? [])];
    const open = all.filter((button) => button.matches('[aria-disabled="false"]'));
    const stops = open.length > 0 ? open : all;
    const from = stops.findIndex((button) => button.matches(':focus'));
    stops.at(from < 0 ? Math.min(step, 0) : (from + step) % stops.length)?.focus();
  };
  const [back, on] = [walk(-1), walk(1)];
  useKeys(active ? { arrowleft: back, arrowup: back, arrowright: on, arrowdown: on } : {});
  return box;
}

interface HandProps {
  readonly cards: Pile;
  readonly offer: Offer;
  /** Whether the arrow keys move through the cards. They do not while the chooser is open. */
  readonly walkable: boolean;
  /** Called for a tap on a card that may not be played. */
  readonly onRefused: (card: Card) => void;
}

/** The viewer's cards in a fan, the legal ones raised. */
export function Hand({ cards, offer, walkable, onRefused }: HandProps): VNode {
  // In a past game the arrows step through the moves instead.
  const list = useArrows<HTMLUListElement>(walkable && offer.play !== undefined);
  const legal = cards.filter((card) => offer.moves.includes(card));
  return (
    <ul ref={list} class="jass-hand" aria-label={t(words.hand)} data-to-play={legal.length > 0}>
      {cards.map((card, order) => (
        <li
          key={card}
          class="card-deal"
          style={{ '--order': order, '--from-middle': order - (cards.length - 1) / 2 }}
        >
          <MoveButton
            offer={offer}
            moves={[card]}
            onPress={() => (legal.includes(card) ? offer.play?.(card) : onRefused(card))}
          >
            <PlayingCard card={card} pack={settings.value.pack} />
          </MoveButton>
        </li>
      ))}
    </ul>
  );
}
