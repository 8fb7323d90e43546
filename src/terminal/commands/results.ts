// `tapis results`: serves the web app, and a tournament's standings and games for it to show.
import { createServer } from 'node:http';
import { InputError, itemAt } from '../../core/errors.ts';
import type { PublishedError } from '../../core/rating/published.ts';
import { languageOf, type Text, text } from '../../core/text.ts';
import { isOwnHost, networkAddress } from '../../server/addresses.ts';
import { appFiles, refuse, sendJson } from '../../server/app-files.ts';
import { type Address, isEveryInterface, listen, stop, urlOf } from '../../server/listen.ts';
import { builtApp } from '../../server/web-server.ts';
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
  const sendFile = appFiles(builtApp());

  async function answer(question: string, query: URLSearchParams): Promise<object> {
    const results = await latest();
    if (question === 'standings') {
      return publishStandings(results, languageOf(query.get('lang') ?? '') ?? language);
    }
    const names = [...query.getAll('a'), ...query.getAll('b')];
    return publishGame(folder, results, names, Number(query.get('game')));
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

  const server = createServer((request, response) => {
    if (!isOwnHost(request.headers.host, [address.host.toLowerCase()])) {
      return refuse(response, 421, 'Tapis does not answer to this name.');
    }
    const [, question, query] =
      /^\/results\/(standings|game)(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (!question || request.method !== 'GET') return sendFile(request, response);
    answer(question, new URLSearchParams(query)).then(
      (body) => sendJson(response, 200, body),
      (error) => sendJson(response, error instanceof NoSuchGameError ? 404 : 500, explain(error)),
    );
  });
  const url = await listen(server, address);
  // Before the address is printed, since whoever reads it may stop the server at once.
  const stopped = stopSignal();
  print(words.serving(url + PAGE)[language]);
  const host = isEveryInterface(address.host) && networkAddress();
  const port = Number(new URL(url).port || 80);
  if (host) print(words.shared(urlOf({ host, port }) + PAGE)[language]);
  if (open) void openBrowser(url + PAGE).then((opened) => opened || warn(noBrowser[language]));
  await stopped;
  await stop(server);
}
