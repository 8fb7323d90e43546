// The second tap of a double tap is dropped wherever it would do something else than the first:
// on a table, where the first has made its move, and on whatever has come to lie under the finger,
// such as the page behind a dialog. Twice on a button that stays, such as "Next move", is two taps;
// on a table, such a button is marked `data-repeats`.

/** Quicker than anyone makes two decisions, and slower than a bounce of the finger. */
const TWO_MOVES_MS = 300;
/** The usual limit of a double click. Nobody reads a new screen and aims in less. */
const NEW_SCREEN_MS = 500;
const FINGER_PX = 24;

interface Tap {
  readonly click: MouseEvent;
  readonly control: Element;
  readonly onTable: boolean;
}

function isSecond({ click, control, onTable }: Tap, first: Tap, byFinger: boolean): boolean {
  const near = Math.hypot(click.x - first.click.x, click.y - first.click.y) < FINGER_PX;
  // Safari neither counts a finger's taps nor tells them from a mouse's clicks.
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
    // A click from the keyboard or a screen reader has no count.
    if (detail === 0 || !(target instanceof Element)) return;
    const control = target.closest('a, button, label, summary') ?? target;
    // A label passes its one click on to its field.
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
