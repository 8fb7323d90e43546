// The three ways in which the trainer asks: a hand, a run of cards, and a discard tray.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { longName } from '../../../../cards/names.ts';
import { type Text, text } from '../../../../core/text.ts';
import type { Table } from '../../../../games/blackjack/casino/table.ts';
import { readCount } from '../../../../games/blackjack/counting/systems.ts';
import {
  type Answer,
  type Question,
  shownCount,
} from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import { tableText, totalName } from '../../../../games/blackjack/words.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { announce } from '../../../shell/announcer.tsx';
import { t } from '../../../shell/settings.ts';
import { Button, SubmitButton } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { actionsAt, Hand, MoveButtons, Nudge } from '../table.tsx';
import { Tags } from './tags.tsx';

const words = {
  show: text('Show the cards', 'Montrer les cartes', 'Karten zeigen'),
  check: text('Check', 'Vérifier', 'Prüfen'),
  less: text('Lower', 'Moins', 'Tiefer'),
  more: text('Higher', 'Plus', 'Höher'),
};

interface QuestionProps<Kind> {
  readonly question: Question & { readonly kind: Kind };
  /** The number of the question, which restarts its animations and its input. */
  readonly turn: number;
  readonly onAnswer: (given: Answer) => void;
  readonly table: Table;
  /** How long each card of a run is shown, in milliseconds. */
  readonly pace: number;
  /** Whether the count is shown. */
  readonly count: boolean;
}

export function HandQuestion(props: QuestionProps<'hand'>): VNode {
  const { question, turn, onAnswer, table, count } = props;
  const { hand, up, moves, prompt } = question;
  const shown = moves.includes('insure') ? moves : actionsAt(table);
  const counted = shownCount(question, count);
  return (
    <>
      <div key={turn} class="trainer-scene row">
        <Hand name={tableText.you} total={totalName(hand)} cards={hand} active />
        <Hand name={tableText.dealer} total={totalName([up])} cards={[up]} />
      </div>
      {counted && <strong>{t(counted)}</strong>}
      <p>{t(prompt)}</p>
      <MoveButtons shown={shown} open={moves} onPlay={onAnswer} />
    </>
  );
}

export function CardsQuestion({ question, onAnswer, pace }: QuestionProps<'cards'>): VNode {
  const { cards, from, system, name, prompt } = question;
  // The index of the current card: -1 before the first, and past the end after the last.
  const [place, setPlace] = useState(-1);
  const card = cards[place];
  const start = useFocusRescue<HTMLDivElement>('button');
  useLayoutEffect(() => {
    if (!card) return;
    announce(longName(card));
    const timer = setTimeout(() => setPlace(place + 1), pace);
    return () => clearTimeout(timer);
  }, [place, pace]);
  const step = system.tags.every(Number.isInteger) ? 1 : 0.5;
  const show = place < 0 ? (): void => setPlace(0) : undefined;
  return (
    <>
      <div class="trainer-scene row">
        {show ? (
          <Tags system={system} />
        ) : (
          // The cards alternate between left and right, so that two equal ones do not look like one.
          <div style={{ translate: card && (place % 2 ? '12%' : '-12%') }}>
            <PlayingCard card={card} />
          </div>
        )}
      </div>
      <strong>{t(name)}</strong>
      {place < cards.length ? (
        <div ref={start} class="trainer-answer">
          <Button look="primary" label={words.show} onPress={show} />
        </div>
      ) : (
        <CountForm prompt={prompt} start={from} step={step} onAnswer={onAnswer} />
      )}
    </>
  );
}

export function TrayQuestion({ question, turn, onAnswer }: QuestionProps<'tray'>): VNode {
  const { decks, discarded, name, prompt } = question;
  return (
    <>
      <div class="trainer-scene row">
        <div
          class="tray"
          role="img"
          aria-label={t(trainerWords.tray(discarded, decks))}
          style={{ '--decks': decks, '--discarded': discarded }}
        />
        <p class="soft small">{t(trainerWords.trayScale)}</p>
      </div>
      <strong>{t(name)}</strong>
      <CountForm key={turn} prompt={prompt} start={0} step={1} onAnswer={onAnswer} />
    </>
  );
}

interface CountFormProps {
  readonly prompt: Text;
  readonly start: number;
  readonly step: number;
  readonly onAnswer: (count: number) => void;
}

/** The count can be set with buttons as well as typed, since a phone's number keys have no minus. */
function CountForm({ prompt, start, step, onAnswer }: CountFormProps): VNode {
  const [typed, setTyped] = useState(`${start}`);
  const count = readCount(typed);
  // A phone's keyboard would cover the question, so there the focus goes to the button.
  const form = useFocusRescue<HTMLFormElement>(
    matchMedia('(pointer: fine)').matches ? 'input' : '[type=submit]',
  );
  const nudge = (by: number) => (): void =>
    setTyped(`${Number(((count ?? start) + by).toFixed(2))}`);
  useKeys({ arrowdown: nudge(-step), arrowup: nudge(step) });
  function submit(event: Event): void {
    event.preventDefault();
    if (count !== undefined) onAnswer(count);
  }
  return (
    <form ref={form} class="trainer-answer" onSubmit={submit}>
      <p>{t(prompt)}</p>
      <Nudge sign="−" label={words.less} onPress={nudge(-step)} />
      <input
        class="input"
        aria-label={t(prompt)}
        autocomplete="off"
        value={typed}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Nudge sign="+" label={words.more} onPress={nudge(step)} />
      <SubmitButton label={words.check} dimmed={count === undefined} />
    </form>
  );
}
