import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { capitalised, type Text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { plateName } from '../../words.ts';
import { words } from '../words.ts';
import type { Form, Offer } from './form.ts';
import { MoveButton, useArrows } from './move-button.tsx';
import { isOwnSeat, placeOf, seatsAround, type TableScene } from './scene.ts';
import './chooser.css';

interface ChooserProps {
  readonly question: Text;
  /** A hint or a refusal, which takes the question's place. */
  readonly remark: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The panel for what comes before the first card. It grows upwards, so no button ever moves. */
export function Chooser({ question, remark, children }: ChooserProps): VNode {
  return (
    <fieldset class="contract-chooser paper">
      <legend class={remark ? 'visually-hidden' : undefined}>{t(question)}</legend>
      {remark && <p class="jass-remark">{remark}</p>}
      {children}
    </fieldset>
  );
}

/** The chooser covers the seats, so it lists the other players from left to right, with their answers. */
export function OtherPlayers({ form, scene }: { form: Form; scene: TableScene }): VNode | null {
  const answers = form.answers?.(scene.view);
  if (!answers) return null;
  const others = seatsAround(scene).slice(1).toReversed();
  return (
    <ul class="jass-answers">
      {others.map((seat) => {
        const isPartner = form.partners && placeOf(scene, seat) === 'top' && isOwnSeat(scene);
        const answer = answers[seat];
        return (
          <li key={seat} data-answered={answer !== undefined}>
            <span class="truncate">
              {t(isPartner ? capitalised(words.partner) : plateName(scene, seat))}
            </span>{' '}
            <strong>{answer ? t(answer) : '–'}</strong>
          </li>
        );
      })}
    </ul>
  );
}

interface CallsProps<Move> {
  readonly offer: Offer<Move>;
  /** `tiles` are smaller, for a form with many calls. */
  readonly look: 'list' | 'tiles';
  readonly children: ComponentChildren;
}

/** A grid of calls, which the arrows walk. */
export function Calls<Move>({ offer, look, children }: CallsProps<Move>): VNode {
  const grid = useArrows<HTMLDivElement>(offer.play !== undefined);
  // A grid that replaces another takes over the focus, on the hint's call if it has that.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const find = (selector: string) => grid.current?.querySelector<HTMLElement>(selector);
    (find('[data-move="best"]') ?? find('[aria-disabled="false"]'))?.focus();
  }, []);
  return (
    <div ref={grid} class={`jass-calls jass-calls-${look}`}>
      {children}
    </div>
  );
}

export const PASS_KEY = 'p';

interface PassProps<Move> {
  readonly offer: Offer<Move>;
  readonly move: Move;
  readonly label: Text;
}

/** Leaves the choice to someone else, where that is allowed. */
export function PassButton<Move>({ offer, move, label }: PassProps<Move>): VNode | null {
  const open = offer.moves.includes(move);
  useKeys({ [PASS_KEY]: open ? () => offer.play?.(move) : undefined });
  if (!open) return null;
  return (
    <MoveButton
      offer={offer}
      moves={[move]}
      class="button button-primary jass-calls-rest"
      shortcut={PASS_KEY}
    >
      {t(label)}
      <span class="button-key" aria-hidden="true">
        {PASS_KEY}
      </span>
    </MoveButton>
  );
}
