import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Seat } from '../../../../core/game.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { plateName } from '../../words.ts';
import { words } from '../words.ts';
import type { Offer, TableParts } from './form.ts';
import { MoveButton, useArrows } from './moves.tsx';
import { isOwnSeat, isPartner, seatsAround } from './scene.ts';
import './chooser.css';

interface ChooserProps extends TableParts {
  readonly offer: Offer;
  /** A hint or a refusal, which takes the question's place. */
  readonly remark: ComponentChildren;
}

/** The panel for what comes before the first card. It grows upwards, so no button ever moves. */
export function Chooser({ form, scene, offer, remark }: ChooserProps): VNode {
  const { view, turn, controls } = scene;
  // In someone else's past game, the heading only says whose choice this is.
  const own = controls !== undefined || (turn === scene.seat && isOwnSeat(scene));
  const heading = own || typeof turn !== 'number' ? form.question(view) : plateName(scene, turn);
  // The panel covers the seats, so it lists the other players from left to right, with their answers.
  const answers = form.answers?.(view);
  const others = seatsAround(scene).slice(1).toReversed();
  const nameOf = (seat: Seat): Text =>
    isPartner(form, scene, seat) ? capitalised(words.partner) : plateName(scene, seat);
  return (
    <fieldset class="contract-chooser paper">
      <legend class={remark ? 'visually-hidden' : undefined}>{t(heading)}</legend>
      {remark && <p class="jass-remark">{remark}</p>}
      {answers && (
        <ul class="jass-answers jass-columns soft">
          {others.map((seat) => (
            <li key={seat}>
              <div class="truncate">{t(nameOf(seat))}</div>{' '}
              {answers[seat] ? <strong>{t(answers[seat])}</strong> : '–'}
            </li>
          ))}
        </ul>
      )}
      {form.choices(view, offer)}
    </fieldset>
  );
}

interface CallsProps<Move> {
  readonly offer: Offer<Move>;
  /** `tiles` are smaller, for a form with many calls. */
  readonly look: 'list' | 'tiles';
  readonly children: ComponentChildren;
}

/** A grid of calls. The arrow keys move the focus through it. */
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

/** Leaves the choice to someone else, where that is allowed. */
export function PassButton<Move>(props: {
  offer: Offer<Move>;
  move: Move;
  label: Text;
}): VNode | null {
  const { offer, move, label } = props;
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
