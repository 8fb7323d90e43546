/** Quicker than anyone makes two decisions, and slower than a bounce of the finger. */
const DOUBLE_TAP_MS = 300;
const FINGER_PX = 24;

let last: MouseEvent | undefined;
let byFinger = false;

// Safari neither counts a finger's taps nor tells them from a mouse's clicks.
window.addEventListener('pointerdown', ({ pointerType }) => {
  byFinger = pointerType !== 'mouse';
});

/**
 * Drops the second tap of a double tap; to be given clicks in the capture phase. By then the first
 * has made its move, and the button under the finger would make another.
 */
export function dropSecondTap(click: MouseEvent): void {
  // A click from the keyboard or a screen reader has no count.
  if (click.detail === 0) return;
  if (last && repeats(click, last)) {
    click.stopPropagation();
    click.preventDefault();
  } else last = click;
}

function repeats(click: MouseEvent, first: MouseEvent): boolean {
  const soon = click.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  const near = Math.hypot(click.x - first.x, click.y - first.y) < FINGER_PX;
  return soon && near && (byFinger || click.detail > 1);
}
