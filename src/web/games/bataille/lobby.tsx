import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError, valueOrError } from '../../../core/errors.ts';
import { integer } from '../../../core/options.ts';
import type { Text } from '../../../core/text.ts';
import { type BatailleOptions, cardsEach, fields } from '../../../games/bataille/options.ts';
import { cardCount } from '../../../games/bataille/words.ts';
import { t } from '../../shell/settings.ts';
import { SubmitButton } from '../../ui/button.tsx';
import type { LobbyProps } from '../web-game.ts';
import { Pile } from './trick.tsx';
import { words } from './words.ts';
import './lobby.css';

/** The table before a deal, as on the exercise sheet: the deck, a number of cards, and a button. */
export function Lobby(props: LobbyProps<BatailleOptions>): VNode {
  // Other options make another deck, so the field and the shuffle start again.
  return <DealForm key={JSON.stringify({ ...props.setup.options, each: undefined })} {...props} />;
}

function DealForm({ setup: { options }, start, propose }: LobbyProps<BatailleOptions>): VNode {
  const [typed, setTyped] = useState(String(cardsEach(options)));
  const [problem, setProblem] = useState<Text>();
  const most = cardsEach({ ...options, each: undefined });
  const { label } = fields.each;

  /** The options with that number of cards, or what is wrong with it. */
  function withEach(number: string): BatailleOptions | InputError {
    const each = valueOrError(() => integer(label, [1, most], most).read(number, t(words.number)));
    if (each instanceof InputError) return each;
    // The whole deck is remembered as such, so that it suits any number of players later.
    return { ...options, each: each === most ? undefined : each };
  }

  function type(number: string): void {
    setTyped(number);
    setProblem(undefined);
    const chosen = withEach(number);
    if (!(chosen instanceof InputError)) propose(chosen);
  }

  function deal(event: Event): void {
    event.preventDefault();
    const chosen = withEach(typed);
    if (chosen instanceof InputError) setProblem(chosen.text);
    else start(chosen);
  }

  return (
    // The browser's own messages would be in its language, not the page's.
    <form class="bataille-lobby" noValidate onSubmit={deal}>
      <div class="bataille-deck stack">
        <Pile count={options.cards} />
        <p class="plate">{t(cardCount(options.cards))}</p>
      </div>
      <div class="bataille-deal stack">
        <p class="bataille-ready" role="status">
          {t(words.ready)}
        </p>
        <label class="row">
          {t(label)}
          <input
            class="input"
            type="number"
            min={1}
            max={most}
            value={typed}
            aria-invalid={problem !== undefined}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <SubmitButton label={words.deal} />
        <p class="problem" role="alert">
          {problem && t(problem)}
        </p>
      </div>
    </form>
  );
}
