import type { ComponentChildren, VNode } from 'preact';
import { text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { Button } from './button.tsx';
import { useKeys } from './keyboard.ts';
import './stepper.css';

const words = {
  first: text('Start', 'Début', 'Anfang'),
  previous: text('Previous move', 'Coup précédent', 'Vorheriger Zug'),
  next: text('Next move', 'Coup suivant', 'Nächster Zug'),
  last: text('End', 'Fin', 'Ende'),
  move: text('Move', 'Coup', 'Zug'),
};

interface StepperProps {
  /** How many of the moves have been made. */
  readonly count: number;
  readonly total: number;
  readonly onShow: (count: number) => void;
  /** Hides the slider and the total, which would give away when the game ends. */
  readonly hidesLength?: boolean;
  /** Further controls, after the buttons. */
  readonly children?: ComponentChildren;
}

/** Steps through a game with buttons, a slider, the arrow keys, Home and End. */
export function Stepper({ count, total, onShow, hidesLength, children }: StepperProps): VNode {
  const jump = (target: number): (() => void) | undefined =>
    target !== count && target >= 0 && target <= total ? () => onShow(target) : undefined;
  const [first, previous, next, last] = [0, count - 1, count + 1, total].map(jump);
  useKeys({ home: first, arrowleft: previous, arrowright: next, end: last });
  return (
    <div class="stepper row">
      <Button look="icon" icon="first" label={words.first} onPress={first} />
      <Button look="icon" icon="back" label={words.previous} onPress={previous} />
      <div class="stepper-track">
        {!hidesLength && (
          <input
            type="range"
            aria-label={t(words.move)}
            max={total}
            value={count}
            onInput={({ currentTarget }) => onShow(currentTarget.valueAsNumber)}
          />
        )}
        <span class="soft">
          {hidesLength ? `${t(words.move)} ${count}` : `${count} / ${total}`}
        </span>
      </div>
      <Button look="icon" icon="next" label={words.next} onPress={next} />
      <Button look="icon" icon="last" label={words.last} onPress={last} />
      {children}
    </div>
  );
}
