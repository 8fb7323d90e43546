import { useLayoutEffect } from 'preact/hooks';
import { titleAlert } from '../shell/page.tsx';
import { words } from './words.ts';

/**
 * Shows in the tab's title, and on the installed app's icon, at how many tables it is this person's
 * turn. `undefined` leaves the icon as it is. The badge outlasts the page, as the turn does.
 */
export function useTurnAlert(tables: number | undefined): void {
  useLayoutEffect(() => {
    titleAlert.value = tables ? words.yourTurn : undefined;
    // Not every browser has badges, and some show them only with a permission.
    if (tables !== undefined) navigator.setAppBadge?.(tables).catch(() => undefined);
    return () => {
      titleAlert.value = undefined;
    };
  }, [tables]);
}
