// A player at the other end of jass-kit's HTTP protocol.

import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import { printable, quote, type Text, text } from '../../../../core/text.ts';
import { isTrump } from '../../../../games/jass/contracts.ts';
import { callFromKit, cardFromKit, KIT_RULES } from '../../../../games/jass/jass-kit/format.ts';
import { toObservation } from '../../../../games/jass/jass-kit/observation.ts';
import type { JassMove, JassView } from '../../../../games/jass/schieber/state.ts';
import { beats, brokenRule } from '../../../../games/jass/tricks.ts';
import type { RemoteBot } from '../../terminal-game.ts';
import { readBody } from './body.ts';

/** A hosted player may sleep until its first request, and take this long to wake up. */
const WAKE_UP = 30_000;

const words = {
  badUrl: (url: string): Text =>
    text(
      `${quote(url)} is not a player's URL, such as http://127.0.0.1:5000/name`,
      `${quote(url)} n'est pas l'URL d'un joueur, comme http://127.0.0.1:5000/nom`,
      `${quote(url)} ist keine URL eines Spielers wie http://127.0.0.1:5000/name`,
    ),
  nobody: (url: string, cause: string): Text =>
    text(
      `no player answers at ${url} (${cause})`,
      `aucun joueur ne répond à ${url} (${cause})`,
      `unter ${url} antwortet kein Spieler (${cause})`,
    ),
  underTrump: text(
    'jass-kit allows a trump that beats only the lower of two trumps in the trick, which the rules forbid; such cards were replaced at random, and count as no fault',
    'jass-kit permet un atout qui ne bat que le plus faible des deux atouts du pli, ce que les règles interdisent ; ces cartes ont été remplacées au hasard, sans compter comme fautes',
    'jass-kit erlaubt einen Trumpf, der nur den tieferen von zwei Trümpfen im Stich übertrifft, was die Regeln verbieten; solche Karten wurden zufällig ersetzt und zählen nicht als Fehler',
  ),
};

/** Whether `move` is an under-trump that jass-kit's own rules let pass. */
function isKitUnderTrump({ hand, round: { contract, trick } }: JassView, move: JassMove): boolean {
  const card = hand.find((held) => held === move);
  if (!card || !contract) return false;
  return (
    brokenRule(card, hand, trick.cards, contract) === 'under-trump' &&
    trick.cards.some((played) => isTrump(played, contract) && beats(card, played, contract))
  );
}

// jass-kit's own client also takes a contract's number as a string.
const callReply = v.object({ trump: v.union([v.number(), v.pipe(v.string(), v.digits())]) });
const cardReply = v.object({ card: v.string() });

/** Unlike `fetch`, this follows no redirect, and refuses no port. */
async function exchange(url: URL, signal: AbortSignal, json?: object): Promise<[number, string]> {
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    signal,
    method: json ? 'POST' : 'GET',
    headers: json ? { 'content-type': 'application/json' } : {},
  });
  const [response] = await once(request.end(json && JSON.stringify(json)), 'response');
  const { statusCode = 0 } = response as http.IncomingMessage;
  return [statusCode, (await readBody(response)) ?? '…'];
}

function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ABORT_ERR' ? 'time-out' : printable(code ?? message);
}

const replyJson = v.pipe(v.string(), v.parseJson());

function moveIn(body: string): JassMove | undefined {
  const reply = v.safeParse(replyJson, body).output;
  if (v.is(cardReply, reply)) return cardFromKit(reply.card);
  return v.is(callReply, reply) ? callFromKit(Number(reply.trump)) : undefined;
}

/** The jass-kit player at a URL, who has `seconds` a move. */
export function remoteBotAt(address: string, seconds: number): RemoteBot<JassView, JassMove> {
  const base = URL.canParse(address) ? new URL(address) : undefined;
  if (!base || !/^https?:$/.test(base.protocol)) throw new InputError(words.badUrl(address));
  let asked: { readonly action: string; readonly giveUp: AbortController } | undefined;
  return {
    // The protocol cannot report melds, so they would give the local player an unfair advantage.
    options: KIT_RULES,
    async greet() {
      const patience = AbortSignal.timeout(Math.ceil(Math.max(1000 * seconds, WAKE_UP)));
      const absent = await exchange(base, patience).then(
        ([status]) => (status === 404 ? 'HTTP 404' : undefined),
        causeOf,
      );
      if (absent) throw new InputError(words.nobody(printable(address), absent));
    },
    async ask(view) {
      const action = view.round.contract ? 'action_play_card' : 'action_trump';
      asked = { action, giveUp: new AbortController() };
      const url = new URL(base);
      url.pathname = `${base.pathname.replace(/\/+$/, '')}/${action}`;
      try {
        const [status, body] = await exchange(url, asked.giveUp.signal, toObservation(view));
        const move = status === 200 ? moveIn(body) : undefined;
        const sent = `${action}: HTTP ${status} ${body.replace(/\s+/g, ' ').trim().slice(0, 120)}`;
        if (!move) return { failure: status === 200 ? 'unreadable' : 'crash', sent };
        return { move, sent, excuse: isKitUnderTrump(view, move) ? words.underTrump : undefined };
      } catch (error) {
        return { failure: 'crash', sent: `${action}: ${causeOf(error)}` };
      }
    },
    abandon() {
      asked?.giveUp.abort();
      return { sent: `${asked?.action}: time-out` };
    },
  };
}
