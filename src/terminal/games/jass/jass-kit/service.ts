// Offers players over jass-kit's HTTP protocol. Its errors are in English, like jass-kit's.

import { createServer, type IncomingMessage, type Server } from 'node:http';
import { InputError } from '../../../../core/errors.ts';
import type { Bots } from '../../../../core/game.ts';
import type { Values } from '../../../../core/options.ts';
import { randomFrom } from '../../../../core/random.ts';
import { quote, type Text, text } from '../../../../core/text.ts';
import {
  kitCall,
  kitCard,
  parseKitJson,
  parseKitRound,
  roundFromKit,
} from '../../../../games/jass/jass-kit/format.ts';
import { fromObservation } from '../../../../games/jass/jass-kit/observation.ts';
import { createEngine } from '../../../../games/jass/schieber/coach.ts';
import { bots, type JassPlayer } from '../../../../games/jass/schieber/levels.ts';
import { legalMoves } from '../../../../games/jass/schieber/rules.ts';
import type { Choice } from '../../../../games/jass/schieber/search.ts';
import { isCall, type JassMove, type JassView } from '../../../../games/jass/schieber/state.ts';
import { workerThreads } from '../../../../node/engines.ts';
import { listen, stop } from '../../../../server/listen.ts';
import type { Context } from '../../../cli/command.ts';
import { print } from '../../../io/output.ts';
import { stopSignal } from '../../../io/stopping.ts';
import type { SERVE_FIELDS } from '../commands.ts';
import { MAX_BODY_BYTES, readBody } from './body.ts';

const ACTIONS = ['action_trump', 'action_play_card', 'game_info'];

type Reply = readonly [status: number, body: unknown, headers?: Readonly<Record<string, string>>];

/** A server, not yet listening, for `/NAME/action_trump` and the rest. A seed makes it repeatable. */
export function createJassService(bots: Bots<JassView, JassMove>, seed?: number): Server {
  async function answer(request: IncomingMessage, signal: AbortSignal): Promise<Reply> {
    const [path = ''] = (request.url ?? '').split('?');
    const [name, action, ...extra] = path.split('/').filter((part) => part !== '');
    if (name === undefined) return [200, { players: Object.keys(bots) }];
    const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (action === undefined) {
      if (request.method !== 'GET' && request.method !== 'HEAD') return onlyBy('GET');
      return bot ? [200, `Player ${name} here`] : [404, `No such player ${name}`];
    }
    if (!ACTIONS.includes(action) || extra.length > 0) {
      return refuse(404, `unknown path ${quote(path)}; the actions are ${ACTIONS.join(', ')}`);
    }
    if (request.method !== 'POST') return onlyBy('POST');
    if (!bot) return refuse(400, 'player not found');
    if (!/^application\/([\w.-]+\+)?json\b/i.test(request.headers['content-type'] ?? '')) {
      return refuse(415, 'json data expected');
    }
    // The connection stays open, so that the refusal can be sent.
    const body = await readBody(request.iterator({ destroyOnReturn: false }));
    if (body === undefined) return refuse(413, `a request has at most ${MAX_BODY_BYTES} bytes`);
    return [200, await act(bot, action, parseKitJson(body), signal)];
  }

  async function act(
    bot: JassPlayer,
    action: string,
    data: unknown,
    signal: AbortSignal,
  ): Promise<unknown> {
    if (action === 'game_info') {
      // The players remember nothing, so news of a round is only checked.
      roundFromKit(parseKitRound(data));
      return '';
    }
    const view = fromObservation(data);
    const due = view.round.contract ? 'action_play_card' : 'action_trump';
    if (action !== due) throw new InputError(`this observation calls for ${due}`);
    const prompt = { moves: legalMoves(view), random: randomFrom(seed), signal };
    const move = (await bot(view, prompt)) as Choice;
    return isCall(move) ? { trump: kitCall(move) } : { card: kitCard(move) };
  }

  return createServer(async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const [status, body, headers] = await answer(request, gone.signal).catch((error: Error) =>
      refuse(error instanceof InputError ? 400 : 500, error.message),
    );
    // Whatever is left unread is thrown away, or the client would not get to the reply.
    request.resume();
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(`${JSON.stringify(body)}\n`);
  });
}

function refuse(status: number, error: string): Reply {
  return [status, { error }];
}

function onlyBy(method: string): Reply {
  return [405, { error: `use ${method}` }, { allow: method }];
}

function serving(url: string): Text {
  return text(
    `The Jass players are at ${url} (Ctrl+C to stop)`,
    `Les joueurs de Jass répondent sur ${url} (Ctrl+C pour arrêter)`,
    `Die Jass-Spieler antworten auf ${url} (Ctrl+C zum Beenden)`,
  );
}

/** Serves every level until the process is told to stop. */
export async function run(options: Values<typeof SERVE_FIELDS>, context: Context): Promise<void> {
  const { best = bots.best } = createEngine(workerThreads('jass', options.threads));
  const levels = { ...bots, best };
  const server = createJassService(levels, options.seed);
  const url = await listen(server, options);
  const stopped = stopSignal();
  print(serving(url)[context.language], ...Object.keys(levels).map((name) => `  ${url}${name}`));
  await stopped;
  await stop(server);
}
