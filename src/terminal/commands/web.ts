import { join } from 'node:path';
import { type Language, type Text, text } from '../../core/text.ts';
import { stateFolder } from '../../node/files.ts';
import { LOOPBACK } from '../../server/listen.ts';
import { startServer } from '../../server/server.ts';
import { jsonLogger } from '../../server/tables/logger.ts';
import { noBrowser, openBrowser } from '../io/open-browser.ts';
import { stopSignal } from '../io/stopping.ts';

export interface WebOptions {
  readonly port: number;
  readonly host?: string | undefined;
  readonly open?: boolean | undefined;
  readonly publicUrl?: string | undefined;
  readonly trustProxy?: readonly string[] | undefined;
  /** Keeps the online tables there, instead of in the state folder. */
  readonly redis?: string | undefined;
  /** The page to open, such as `#/jass/slate`. */
  readonly page?: string | undefined;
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
  forFriends: (url: string): Text =>
    text(
      `Others on your network find it at ${url}`,
      `Les autres appareils de votre réseau le trouvent sur ${url}`,
      `Andere in deinem Netz finden es unter ${url}`,
    ),
  invitations: (url: string): Text =>
    text(
      `Invitations lead to ${url}`,
      `Les invitations mènent à ${url}`,
      `Einladungen führen zu ${url}`,
    ),
};

/** Serves the web app and its online tables until the process is told to stop. */
export async function run(
  options: WebOptions,
  { language }: { readonly language: Language },
): Promise<void> {
  const { port, host = LOOPBACK, open = true, publicUrl, redis, page = '' } = options;
  const { url, sharedUrl, stop } = await startServer({
    port,
    host,
    publicUrl,
    proxies: options.trustProxy,
    appFolder: options.folder,
    place: redis ? { redis } : { folder: join(stateFolder(), 'tables') },
    log: jsonLogger(console.error),
  });
  // Before the address is printed, since whoever reads it may stop the server at once.
  const stopped = stopSignal();
  console.log(words.serving(url + page)[language]);
  if (sharedUrl) console.log(words[publicUrl ? 'invitations' : 'forFriends'](sharedUrl)[language]);
  if (open) {
    void openBrowser(url + page).then((opened) => {
      if (!opened) console.error(noBrowser[language]);
    });
  }
  await stopped;
  await stop();
}
