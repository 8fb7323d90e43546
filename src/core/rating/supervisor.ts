// Lets a player that is not to be relied on take part: whatever it does, the game goes on.

import { type Game, type Player, type Prompt, randomPlayer, type Seat } from '../game.ts';
import { among, type Participant } from '../match.ts';
import { sum } from '../statistics.ts';
import type { Side } from './encounter.ts';

export const FAULT_KINDS = ['late', 'illegal', 'unreadable', 'crash', 'flood', 'skipped'] as const;

/** Why a move was played at random. A player that failed too often is `skipped`, without asking. */
export type FaultKind = (typeof FAULT_KINDS)[number];

/** In a record, it keeps an outside player's name apart from the names of the levels. */
export const OUTSIDE_MARK = 'bot:';

/** All that a record says of an outside player. It can start nothing. */
export function outsideParticipant(name: string): Participant {
  return { kind: 'bot', level: OUTSIDE_MARK + name };
}

/** A move that failed. */
export interface Fault {
  readonly kind: FaultKind;
  readonly seat: Seat;
  readonly view: unknown;
  /** What the player sent, or how it ended. */
  readonly sent: string;
  /** The legal moves, as a record writes them. */
  readonly expected: readonly string[];
  /** The end of its standard error, or its exception's stack. */
  readonly log?: string | undefined;
}

/** How a player's moves went. */
export interface Conduct {
  moves: number;
  readonly faults: Record<FaultKind, number>;
  first?: Fault | undefined;
  /** What it has against it now: see `STRIKES`. */
  strikes: number;
}

/** What came back: a move, legal or not, or else a failure. */
export type Answer<Move = unknown> = Pick<Fault, 'sent' | 'log'> &
  ({ readonly move: Move } | { readonly failure: FaultKind });

/** The way to a player: a process, a URL or a function. It is asked one thing at a time. */
export interface Channel<View = unknown, Move = unknown> {
  /** Never rejects for what the player does. */
  ask(view: View, prompt: Prompt<Move>, seat: Seat): Promise<Answer<Move>>;
  /** Milliseconds that the next answer may take beyond the limit, since the player must start. */
  startup?(): number;
  /** Gives up on the question, so that its answer is not taken for the next one's. */
  abandon(): Pick<Fault, 'sent' | 'log'>;
  close?(): Promise<void>;
}

/**
 * What a fault counts against a player, by how much it holds the others up. An answer in time,
 * even an illegal one, takes one off. So 5 late moves in a row are too many, or 20 crashes.
 */
const STRIKES = { late: 4, flood: 4, crash: 1, unreadable: 1, illegal: -1, skipped: 0 } as const;
const MAX_STRIKES = 20;

export function cleanConduct(): Conduct {
  const faults = { late: 0, illegal: 0, unreadable: 0, crash: 0, flood: 0, skipped: 0 };
  return { moves: 0, faults, strikes: 0 };
}

export function faultCount({ faults }: Pick<Conduct, 'faults'>): number {
  return sum(Object.values(faults));
}

export function isRetired({ strikes }: Conduct): boolean {
  return strikes >= MAX_STRIKES;
}

/** Adds moves that were supervised from a clean start, as if they had followed on. */
export function addConduct(total: Conduct, later: Conduct): void {
  const legal = later.moves - faultCount(later);
  const change = sum(FAULT_KINDS.map((kind) => STRIKES[kind] * later.faults[kind])) - legal;
  total.strikes = Math.max(later.strikes, total.strikes + change);
  total.moves += later.moves;
  for (const kind of FAULT_KINDS) total.faults[kind] += later.faults[kind];
  total.first ??= later.first;
}

export interface Supervision {
  /** For each move. */
  readonly milliseconds: number;
  /** Is kept up to date. */
  readonly conduct: Conduct;
  /** Whether it has failed too often elsewhere. */
  retired?(): boolean;
}

/** A player that always moves legally and in time: where the real one fails, it moves at random. */
export function supervise<V, M>(
  { formatMove }: Pick<Game<unknown, unknown, M, V>, 'formatMove'>,
  channel: Channel<V, M>,
  { milliseconds, conduct, retired }: Supervision,
): Side<V, M> {
  function askInTime(view: V, prompt: Prompt<M>, seat: Seat): Promise<Answer<M>> {
    const { signal } = prompt;
    return new Promise((resolve, reject) => {
      const limit = milliseconds + (channel.startup?.() ?? 0);
      const timer = setTimeout(() => settle({ failure: 'late', ...channel.abandon() }), limit);
      function abort(): void {
        clearTimeout(timer);
        channel.abandon();
        reject(signal?.reason);
      }
      function settle(answer: Answer<M>): void {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        resolve(answer);
      }
      signal?.addEventListener('abort', abort, { once: true });
      channel.ask(view, prompt, seat).then(settle, reject);
    });
  }

  return (seat) => async (view, prompt) => {
    prompt.signal?.throwIfAborted();
    const skipped = isRetired(conduct) || retired?.();
    const answer = skipped ? SKIPPED : await askInTime(view, prompt, seat);
    conduct.moves++;
    const move = 'move' in answer ? among(prompt.moves, answer.move) : undefined;
    const kind = 'failure' in answer ? answer.failure : 'illegal';
    conduct.strikes = Math.max(0, conduct.strikes + (move === undefined ? STRIKES[kind] : -1));
    if (move !== undefined) return move;
    conduct.faults[kind]++;
    if (!skipped && !conduct.first) {
      const expected = prompt.moves.map((legal) => formatMove(legal));
      conduct.first = { kind, seat, view, sent: answer.sent, expected, log: answer.log };
    }
    return randomPlayer(view, prompt);
  };
}

const SKIPPED: Answer<never> = { failure: 'skipped', sent: '' };

/** A search stops only once its time is up, so it is told of less than there is. */
const THINKING_SHARE = 0.8;

/**
 * A function on this thread. It can be found late, but not stopped: an endless loop needs a process
 * of its own.
 */
export function functionChannel<V, M>(player: Player<V, M>, milliseconds: number): Channel<V, M> {
  let asking: AbortController | undefined;
  return {
    async ask(view, { moves, random }) {
      asking = new AbortController();
      const deadline = performance.now() + milliseconds;
      try {
        const time = { signal: asking.signal, milliseconds: THINKING_SHARE * milliseconds };
        const move = await player(view, { moves: [...moves], random, ...time });
        const sent = JSON.stringify(move);
        if (sent === undefined) return { failure: 'unreadable', sent: String(move) };
        return performance.now() > deadline ? { failure: 'late', sent } : { move, sent };
      } catch (error) {
        return { failure: 'crash', sent: String(error), log: (error as Error | undefined)?.stack };
      }
    },
    abandon() {
      asking?.abort();
      return { sent: '' };
    },
  };
}
