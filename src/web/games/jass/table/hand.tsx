import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import type { Pile } from '../../../../cards/pile.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { language, settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { words } from '../words.ts';
import { Figure, type Ranking } from './coaching.tsx';
import './hand.css';

interface HandProps {
  readonly cards: Pile;
  /** Raised; none unless a card is to be played. */
  readonly legal: Pile;
  /** Hears of every card tapped, so that a refusal can be explained. Absent in a past game. */
  readonly onPick: ((card: Card) => void) | undefined;
  readonly ranking: Ranking;
  /** Hears which card the pointer or the focus has moved to. */
  readonly onPoint: (card: Card | undefined) => void;
  /** In a review, the card that is about to be played. */
  readonly played: unknown;
}

export function Hand({ cards, legal, onPick, ranking, onPoint, played }: HandProps): VNode {
  const list = useRef<HTMLUListElement>(null);
  const walk = (step: 1 | -1) => (): void => {
    const stops = legal.length > 0 ? '[aria-disabled="false"]' : 'button';
    const buttons = [...(list.current?.querySelectorAll<HTMLElement>(stops) ?? [])];
    const from = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(from < 0 ? Math.min(step, 0) : (from + step) % buttons.length)?.focus();
  };
  // In a past game the arrows step through the moves instead.
  useKeys(onPick ? { arrowleft: walk(-1), arrowright: walk(1) } : {});
  return (
    <ul ref={list} class="jass-hand" aria-label={t(words.hand)} data-to-play={legal.length > 0}>
      {cards.map((card, order) => {
        const face = (
          <>
            <PlayingCard card={card} language={language.value} pack={settings.value.pack} />
            <Figure ranking={ranking} move={card} />
          </>
        );
        const style = { '--order': order, '--from-middle': order - (cards.length - 1) / 2 };
        return (
          <li key={card} class="card-deal" style={style}>
            {onPick ? (
              <button
                type="button"
                aria-disabled={!legal.includes(card)}
                onClick={() => onPick(card)}
                onFocus={() => onPoint(card)}
                onPointerEnter={() => onPoint(card)}
                onPointerLeave={() => onPoint(undefined)}
                // The focus moves on to the next card, so a held key would play the whole hand.
                onKeyDown={(event) =>
                  event.repeat && event.key === 'Enter' && event.preventDefault()
                }
              >
                {face}
              </button>
            ) : (
              <div data-played={card === played}>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
