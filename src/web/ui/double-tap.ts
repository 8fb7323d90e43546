// Ignores the second tap of a double tap where it would do something unintended: on a table, where
// it would make a second move, and on a control that has just appeared under the finger, such as
// the page behind a dialog. Buttons on a table that are meant to be tapped fast have `data-repeats`.

/** Nobody decides on two moves this quickly. */
const TWO_MOVES_MS = 300;
/** The usual limit of a double click. Nobody reads a new screen and aims in less time. */
const NEW_SCREEN_MS = 500;
const FINGER_PX = 24;

interface Tap {
  readonly click: MouseEvent;
  readonly control: Element;
  readonly onTable: boolean;
}

function isSecond({ click, control, onTable }: Tap, first: Tap, byFinger: boolean): boolean {
  const near = Math.hypot(click.x - first.click.x, click.y - first.click.y) < FINGER_PX;
  // Safari does not count taps in `detail`, so only a mouse's count can be trusted.
  if (!near || (!byFinger && click.detail < 2)) return false;
  const delay = click.timeStamp - first.click.timeStamp;
  if (onTable && first.onTable) return delay < TWO_MOVES_MS;
  return control !== first.control && delay < NEW_SCREEN_MS;
}

export function dropSecondTaps(): void {
  let byFinger = false;
  let first: Tap | undefined;

  function onPress({ pointerType }: PointerEvent): void {
    byFinger = pointerType !== 'mouse';
  }

  function onClick(click: MouseEvent): void {
    const { target, detail } = click;
    // A click from the keyboard or a screen reader has a `detail` of 0.
    if (detail === 0 || !(target instanceof Element)) return;
    const control = target.closest('a, button, label, summary') ?? target;
    // A click on a label fires a second click on its input.
    if (target.matches('input') && control === first?.control) return;
    const onTable = control.closest('dialog, [data-repeats], .cloth')?.matches('.cloth') === true;
    const tap = { click, control, onTable };
    if (first && isSecond(tap, first, byFinger)) {
      click.stopPropagation();
      click.preventDefault();
    } else first = tap;
  }

  window.addEventListener('pointerdown', onPress, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
}
