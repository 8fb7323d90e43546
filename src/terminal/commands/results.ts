// `tapis results`: serves the web app, and a tournament's standings and games for it to show.
import { InputError, itemAt } from '../../core/errors.ts';
import type { PublishedError } from '../../core/rating/published.ts';
import { languageOf, type Text, text } from '../../core/text.ts';
import { type Address, listen, networkUrl, stop } from '../../server/listen.ts';
import { BUILT_APP, createWebServer, type JsonRoute } from '../../server/web-server.ts';
import type { Context } from '../cli/command.ts';
import { noBrowser, openBrowser } from '../io/open-browser.ts';
import { print, warn } from '../io/output.ts';
import { stopSignal } from '../io/stopping.ts';
import {
  followResults,
  NoSuchGameError,
  publishGame,
  publishStandings,
} from '../tournament/publish.ts';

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
  unreadable: text(
    'The results could not be read. The terminal that runs tapis results says why.',
    'Les résultats sont illisibles. Le terminal de tapis results en donne la raison.',
    'Die Ergebnisse liessen sich nicht lesen. Der Grund steht im Terminal von tapis results.',
  ),
};

export async function run(
  { open, ...address }: Address & { readonly open: boolean },
  { args, language }: Context,
): Promise<void> {
  const folder = itemAt(args, 0);
  const latest = followResults(folder);
  await latest();

  async function standings(query: URLSearchParams): Promise<object> {
    return publishStandings(await latest(), languageOf(query.get('lang') ?? '') ?? language);
  }

  async function game(query: URLSearchParams): Promise<object> {
    const names = [...query.getAll('a'), ...query.getAll('b')];
    return publishGame(folder, await latest(), names, Number(query.get('game')));
  }

  let lastCause = '';
  /** The cause can name a path, so only the terminal gets it. A page asks again and again. */
  function explain(error: unknown): PublishedError {
    if (error instanceof NoSuchGameError) return { error: error.text };
    const cause = error instanceof InputError ? error.text[language] : String(error);
    if (cause !== lastCause) warn(cause);
    lastCause = cause;
    return { error: words.unreadable };
  }

  function route(answer: typeof game): JsonRoute {
    return (_request, query) =>
      answer(query).then(
        (body) => [200, body],
        (error) => [error instanceof NoSuchGameError ? 404 : 500, explain(error)],
      );
  }

  const routes = { '/results/standings': route(standings), '/results/game': route(game) };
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
