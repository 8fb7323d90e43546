// The three ways in which the trainer asks: a hand, a run of cards, and a discard tray.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { longName } from '../../../../cards/names.ts';
import { type Text, text } from '../../../../core/text.ts';
import type { Table } from '../../../../games/blackjack/casino/table.ts';
import { casinoWords, totalName } from '../../../../games/blackjack/casino/words.ts';
import { readCount } from '../../../../games/blackjack/counting/systems.ts';
import { tagsText } from '../../../../games/blackjack/counting/words.ts';
import { words as simpleWords } from '../../../../games/blackjack/simple/words.ts';
import type { Answer, Question } from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { announce } from '../../../shell/announcer.tsx';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { actionsAt, MoveButtons, Nudge } from '../casino/actions.tsx';
import { Hand } from '../hand.tsx';
import '../board.css';
import '../casino/board.css';

const words = {
  show: text('Show the cards', 'Montrer les cartes', 'Karten zeigen'),
  check: text('Check', 'Vérifier', 'Prüfen'),
  less: text('Lower', 'Moins', 'Tiefer'),
  more: text('Higher', 'Plus', 'Höher'),
};

interface QuestionProps<Kind> {
  readonly question: Question & { readonly kind: Kind };
  /** Changes with each question. */
  readonly turn: number;
  readonly onAnswer: (given: Answer) => void;
  /** On the last answer. */
  readonly feedback: VNode;
}

export function HandQuestion({
  question,
  turn,
  onAnswer,
  feedback,
  table,
  count,
}: QuestionProps<'hand'> & { readonly table: Table; readonly count: boolean }): VNode {
  const { hand, up, moves } = question;
  const told = question.told ?? (count && question.count);
  return (
    <>
      <div key={turn} class="trainer-scene trainer-hands">
        <Hand name={simpleWords.you} total={totalName(hand)} cards={hand} active />
        <Hand name={casinoWords.dealer} total={totalName([up])} cards={[up]} />
      </div>
      {told && <p class="trainer-told">{t(told)}</p>}
      {feedback}
      <MoveButtons
        shown={moves.includes('insure') ? moves : actionsAt(table)}
        open={moves}
        onPlay={onAnswer}
      />
    </>
  );
}

export function CardsQuestion({
  question: { cards, from, system, name, prompt },
  onAnswer,
  feedback,
  pace,
}: QuestionProps<'cards'> & { readonly pace: number }): VNode {
  // The place of the card on show: -1 before the first, and past the end after the last.
  const [place, setPlace] = useState(-1);
  const card = cards[place];
  const start = useFocusRescue<HTMLDivElement>('button');
  useLayoutEffect(() => {
    if (!card) return;
    announce(longName(card));
    const timer = setTimeout(() => setPlace(place + 1), pace);
    return () => clearTimeout(timer);
  }, [place, pace]);
  return (
    <>
      <div class="trainer-scene">
        {/* Left and right in turn, so that two cards alike are seen to be two. */}
        <div class="trainer-card" data-side={card && place % 2}>
          <PlayingCard card={card} />
        </div>
      </div>
      <p class="trainer-told">{t(name)}</p>
      {feedback}
      {place < cards.length ? (
        <div ref={start} class="trainer-answer">
          <p class="soft">{place < 0 && t(tagsText(system))}</p>
          <Button
            look="primary"
            label={words.show}
            onPress={place < 0 ? () => setPlace(0) : undefined}
          />
        </div>
      ) : (
        <CountForm
          prompt={prompt}
          start={from}
          step={system.tags.every(Number.isInteger) ? 1 : 0.5}
          onAnswer={onAnswer}
        />
      )}
    </>
  );
}

export function TrayQuestion({
  question: { decks, discarded, name, prompt },
  turn,
  onAnswer,
  feedback,
}: QuestionProps<'tray'>): VNode {
  return (
    <>
      <div class="trainer-scene">
        <div
          class="tray"
          role="img"
          aria-label={t(trainerWords.tray(discarded, decks))}
          style={{ '--decks': decks, '--discarded': discarded }}
        />
        <p class="soft tray-scale">{t(trainerWords.trayScale(decks))}</p>
      </div>
      <p class="trainer-told">{t(name)}</p>
      {feedback}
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

/** A count is typed or stepped to, since a phone's number keys have no minus. */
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
      <button type="submit" class="button button-primary" aria-disabled={count === undefined}>
        {t(words.check)}
      </button>
    </form>
  );
}
