import { useLayoutEffect } from 'preact/hooks';
import { tableWords } from '../games/words.ts';
import { titleAlert } from '../shell/page.tsx';

/**
 * Shows in the tab's title, and on the installed app's icon, at how many tables it is this person's
 * turn. `undefined` leaves the icon as it is. The badge stays after the page has closed.
 */
export function useTurnAlert(tables: number | undefined): void {
  useLayoutEffect(() => {
    titleAlert.value = tables ? tableWords.yourTurn : undefined;
    // Not every browser has badges, and some show them only with a permission.
    if (tables !== undefined) navigator.setAppBadge?.(tables).catch(() => undefined);
    return () => {
      titleAlert.value = undefined;
    };
  }, [tables]);
}
