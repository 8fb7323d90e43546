import { type Language, type Text, text } from '../../core/text.ts';
import { LOOPBACK, listen, stop } from '../../server/listen.ts';
import { createWebServer } from '../../server/web-server.ts';
import { openBrowser } from '../open-browser.ts';
import { stopSignal } from '../stop-signal.ts';

export interface WebOptions {
  readonly port: number;
  readonly host?: string | undefined;
  readonly open?: boolean | undefined;
  /** Where the built app is, if not in this package. */
  readonly folder?: string | undefined;
}

const words = {
  serving: (url: string): Text =>
    text(
      `Tapis is at ${url} (Ctrl+C to stop)`,
      `Tapis vous attend sur ${url} (Ctrl+C pour arrêter)`,
      `Tapis läuft auf ${url} (Ctrl+C zum Beenden)`,
    ),
  noBrowser: text(
    'No browser could be opened. Open that address yourself.',
    "Aucun navigateur n'a pu être lancé. Ouvrez cette adresse vous-même.",
    'Es liess sich kein Browser starten. Öffne diese Adresse selbst.',
  ),
};

/** Serves the web app until the process is told to stop. */
export async function run(
  { port, host = LOOPBACK, open = true, folder }: WebOptions,
  { language }: { readonly language: Language },
): Promise<void> {
  const server = createWebServer(folder);
  const url = await listen(server, { port, host });
  // Before the address is printed, since whoever reads it may stop the server at once.
  const stopped = stopSignal();
  console.log(words.serving(url)[language]);
  if (open) {
    void openBrowser(url).then((opened) => {
      if (!opened) console.error(words.noBrowser[language]);
    });
  }
  await stopped;
  await stop(server);
}
