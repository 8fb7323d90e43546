// A player at the other end of jass-kit's HTTP protocol.

import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import { randomPlayer } from '../../../../core/game.ts';
import { printable, quote, type Text, text } from '../../../../core/text.ts';
import { callFromKit, cardFromKit, KIT_RULES } from '../../../../games/jass/jass-kit/format.ts';
import { toObservation } from '../../../../games/jass/jass-kit/observation.ts';
import type { JassPlayer } from '../../../../games/jass/schieber/levels.ts';
import type { JassMove, JassView } from '../../../../games/jass/schieber/state.ts';
import type { RemoteBot } from '../../terminal-game.ts';
import { readBody } from './body.ts';

/** How a player's moves went. A random legal move stands in for each one that failed. */
export interface Conduct {
  moves: number;
  timeouts: number;
  /** A card or a call that the rules forbid. */
  illegal: number;
  /** No connection, an error status, or a reply that is not of the protocol. */
  errors: number;
  /** What went wrong first. */
  firstFailure?: string;
}

export interface RemotePlayer {
  readonly player: JassPlayer;
  readonly conduct: Readonly<Conduct>;
}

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
};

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

function moveIn(reply: unknown): JassMove | undefined {
  if (v.is(cardReply, reply)) return cardFromKit(reply.card);
  return v.is(callReply, reply) ? callFromKit(Number(reply.trump)) : undefined;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Makes sure that someone is at `address`. The player then has `timeout` milliseconds a move. */
export async function connectPlayer(address: string, timeout: number): Promise<RemotePlayer> {
  const base = URL.canParse(address) ? new URL(address) : undefined;
  if (!base || !/^https?:$/.test(base.protocol)) throw new InputError(words.badUrl(address));
  const absent = await exchange(base, AbortSignal.timeout(Math.max(timeout, WAKE_UP))).then(
    ([status]) => (status === 404 ? 'HTTP 404' : undefined),
    causeOf,
  );
  if (absent) throw new InputError(words.nobody(printable(address), absent));

  const conduct: Conduct = { moves: 0, timeouts: 0, illegal: 0, errors: 0 };
  const player: JassPlayer = async (view, prompt) => {
    const action = view.round.contract ? 'action_play_card' : 'action_trump';
    const fail = (kind: 'timeouts' | 'illegal' | 'errors', cause: string): JassMove => {
      conduct[kind]++;
      conduct.firstFailure ??= `${action}: ${cause}`;
      return randomPlayer(view, prompt);
    };
    const url = new URL(base);
    url.pathname = `${base.pathname.replace(/\/+$/, '')}/${action}`;
    const limit = AbortSignal.timeout(timeout);
    conduct.moves++;
    try {
      const [status, body] = await exchange(url, limit, toObservation(view));
      const move = status === 200 ? moveIn(parsed(body)) : undefined;
      if (move && prompt.moves.includes(move)) return move;
      const shown = printable(body.replace(/\s+/g, ' ').trim().slice(0, 120));
      return fail(move ? 'illegal' : 'errors', `HTTP ${status} ${shown}`);
    } catch (error) {
      return fail(limit.aborted ? 'timeouts' : 'errors', causeOf(error));
    }
  };
  return { player, conduct };
}

function conductText({ moves, timeouts, illegal, errors, firstFailure }: Conduct): Text {
  if (firstFailure === undefined) {
    return text(
      `${moves} moves, all legal and in time`,
      `${moves} coups, tous permis et dans les temps`,
      `${moves} Züge, alle erlaubt und rechtzeitig`,
    );
  }
  const failed = timeouts + illegal + errors;
  return text(
    `${failed} of ${moves} moves failed and were played at random (late: ${timeouts}, illegal: ${illegal}, errors: ${errors})\nFirst failure: ${firstFailure}`,
    `${failed} sur ${moves} coups ont échoué et ont été joués au hasard (en retard : ${timeouts}, interdits : ${illegal}, erreurs : ${errors})\nPremier échec : ${firstFailure}`,
    `${failed} von ${moves} Zügen schlugen fehl und wurden zufällig gespielt (zu spät: ${timeouts}, verboten: ${illegal}, Fehler: ${errors})\nErster Fehlschlag: ${firstFailure}`,
  );
}

/** The jass-kit player at a URL. */
export async function remoteBotAt(
  url: string,
  seconds: number,
): Promise<RemoteBot<JassView, JassMove>> {
  const { player, conduct } = await connectPlayer(url, 1000 * seconds);
  // The protocol tells of no melds, so they would give a hidden edge to the player on this side.
  return { player, options: KIT_RULES, conduct, remarks: () => conductText(conduct) };
}
