// `tapis results`: serves the web app, and a tournament's standings and games for it to show.
// No file is sent as it is, so the journal and the logs stay private.
import { join } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import type { PublishedGame } from '../../core/rating/published.ts';
import { printable, type Text, text } from '../../core/text.ts';
import { stampOf } from '../../node/files.ts';
import { type Address, listen, networkUrl, stop } from '../../server/listen.ts';
import { BUILT_APP, createWebServer, type JsonRoute } from '../../server/web-server.ts';
import type { Context } from '../cli/command.ts';
import { noBrowser, openBrowser } from '../io/open-browser.ts';
import { print, warn } from '../io/output.ts';
import { stopSignal } from '../io/stopping.ts';
import { JOURNAL } from '../tournament/journal.ts';
import { type Results, readResults } from '../tournament/results.ts';
import { summarise } from '../tournament/summary.ts';

const PAGE = '#/results';

const words = {
  serving: (url: string): Text =>
    text(
      `The results are at ${url} (Ctrl+C to stop)`,
      `Les résultats sont sur ${url} (Ctrl+C pour arrêter)`,
      `Die Ergebnisse stehen auf ${url} (Ctrl+C zum Beenden)`,
    ),
  shared: (url: string): Text =>
    text(
      `Others on your network find them at ${url}`,
      `Les autres appareils de votre réseau les trouvent sur ${url}`,
      `Andere in deinem Netz finden sie unter ${url}`,
    ),
  noSuchGame: text(
    'This game has not been played.',
    "Cette partie n'a pas été jouée.",
    'Dieses Spiel wurde nicht gespielt.',
  ),
  unreadable: text(
    'The results could not be read. The terminal that runs tapis results says why.',
    'Les résultats sont illisibles. Le terminal de tapis results en donne la raison.',
    'Die Ergebnisse liessen sich nicht lesen. Der Grund steht im Terminal von tapis results.',
  ),
};

/** Finds a game by its number among those that exactly the players `a` and `b` have played. */
function findGame({ players, kept }: Results, query: URLSearchParams): PublishedGame | undefined {
  const names = [...query.getAll('a'), ...query.getAll('b')];
  const wanted = names.map((name) => players.findIndex((it) => printable(it.name) === name));
  const theirs = kept.filter(
    ({ seats }) =>
      wanted.every((it) => seats.includes(it)) && seats.every((it) => wanted.includes(it)),
  );
  const game = theirs[Number(query.get('game')) - 1];
  return game && { record: game.read(), count: theirs.length };
}

export async function run(
  { open, ...address }: Address & { readonly open: boolean },
  { args, language }: Context,
): Promise<void> {
  const folder = itemAt(args, 0);
  let stamp = stampOf(join(folder, JOURNAL));
  let results = readResults(folder);
  await results;
  let lastCause = '';

  function route(
    answer: (results: Results, query: URLSearchParams) => object | undefined,
  ): JsonRoute {
    return async (_request, query) => {
      const latest = stampOf(join(folder, JOURNAL));
      if (latest !== stamp) [stamp, results] = [latest, readResults(folder)];
      try {
        const body = answer(await results, query);
        return body ? [200, body] : [404, { error: words.noSuchGame }];
      } catch (error) {
        // The cause can name a path, so only the terminal gets it, and only once.
        const cause = error instanceof InputError ? error.text[language] : String(error);
        if (cause !== lastCause) warn(cause);
        lastCause = cause;
        return [500, { error: words.unreadable }];
      }
    };
  }

  const routes = { '/results/standings': route(summarise), '/results/game': route(findGame) };
  const server = createWebServer(BUILT_APP, [address.host], routes);
  const url = await listen(server, address);
  // Before the address is printed, since whoever reads it may stop the server at once.
  const stopped = stopSignal();
  print(words.serving(url + PAGE)[language]);
  const shared = networkUrl(server);
  if (shared) print(words.shared(shared + PAGE)[language]);
  if (open) void openBrowser(url + PAGE).then((opened) => opened || warn(noBrowser[language]));
  await stopped;
  await stop(server);
}
