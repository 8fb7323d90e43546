import { join } from 'node:path';
import { type Language, type Text, text } from '../../core/text.ts';
import { stateFolder } from '../../node/files.ts';
import type { Address } from '../../server/listen.ts';
import { startServer } from '../../server/server.ts';
import { jsonLogger } from '../../server/tables/logger.ts';
import { BUILT_APP } from '../../server/web-server.ts';
import { noBrowser, openBrowser } from '../io/open-browser.ts';
import { stopSignal } from '../io/stopping.ts';

interface WebOptions extends Address {
  readonly open: boolean;
  readonly publicUrl?: string | undefined;
  readonly trustProxy?: readonly string[] | undefined;
  readonly redis?: string | undefined;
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
      `Other devices on your network can open it at ${url}`,
      `Les autres appareils de votre réseau peuvent l'ouvrir à l'adresse ${url}`,
      `Andere Geräte in deinem Netzwerk erreichen es unter ${url}`,
    ),
  invitations: (url: string): Text =>
    text(
      `Invitations use the address ${url}`,
      `Les invitations utilisent l'adresse ${url}`,
      `Einladungen verwenden die Adresse ${url}`,
    ),
};

/** Serves the web app and its online tables until the process is told to stop. */
export async function run(
  { port, host, open, publicUrl, trustProxy, redis }: WebOptions,
  { language }: { readonly language: Language },
  appFolder: string = BUILT_APP,
): Promise<void> {
  const { url, sharedUrl, stop } = await startServer({
    port,
    host,
    publicUrl,
    proxies: trustProxy,
    appFolder,
    place: redis ? { redis } : { folder: join(stateFolder(), 'tables') },
    log: jsonLogger(console.error),
  });
  // Listen for signals first, because whoever reads the address may stop the server at once.
  const stopped = stopSignal();
  console.log(words.serving(url)[language]);
  if (sharedUrl) console.log(words[publicUrl ? 'invitations' : 'forFriends'](sharedUrl)[language]);
  if (open) void openBrowser(url).then((opened) => opened || console.error(noBrowser[language]));
  await stopped;
  await stop();
}
