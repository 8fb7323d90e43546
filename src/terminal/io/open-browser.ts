import { spawn } from 'node:child_process';
import { text } from '../../core/text.ts';

/** The program that hands an address to the user's browser, by platform. */
const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Tells whether it worked. Some openers answer only when the browser is closed. */
export function openBrowser(url: string): Promise<boolean> {
  const [program, ...leading] = OPENERS[process.platform] ?? ['xdg-open'];
  // Detached, so that Ctrl+C here does not close the browser too.
  const opener = spawn(program, [...leading, url], { stdio: 'ignore', detached: true });
  opener.unref();
  return new Promise((resolve) => {
    opener.once('error', () => resolve(false));
    opener.once('exit', (status) => resolve(status === 0));
  });
}

export const noBrowser = text(
  'No browser could be opened. Open that address yourself.',
  "Aucun navigateur n'a pu être lancé. Ouvrez cette adresse vous-même.",
  'Es liess sich kein Browser starten. Öffne diese Adresse selbst.',
);
