// Lets an unreliable player take part: whatever it does, the game goes on.
import { type Game, type Player, type Prompt, randomPlayer, type Seat } from '../game.ts';
import { among, OUTSIDE_MARK, type Participant } from '../match.ts';
import type { Text } from '../text.ts';
import { startClock, type Usage } from './clock.ts';
import { countMove, type Fault, type FaultKind, isGivenUp, type MoveStats } from './faults.ts';

/** A record stores only the name of a user's bot, so opening a record cannot start a program. */
export function outsideParticipant(name: string): Participant {
  return { kind: 'bot', level: OUTSIDE_MARK + name };
}

/**
 * A move, legal or not, or a failure. An `excuse` says why an illegal move is not the player's
 * fault, as when its own protocol allows the move.
 */
export type Answer<Move = unknown> = Pick<Fault, 'sent' | 'log'> &
  ({ readonly move: Move; readonly excuse?: Text | undefined } | { readonly failure: FaultKind });

/** The connection to a player: a process, a URL or a function. It is asked one thing at a time. */
export interface Channel<View = unknown, Move = unknown> {
  /** A failure of the player is an `Answer`, and never a rejection. */
  ask(view: View, prompt: Prompt<Move>, seat: Seat): Promise<Answer<Move>>;
  /** Milliseconds that the next answer may take beyond the limit, since the player must start. */
  startup?(): number;
  /** Milliseconds by which the moves of one game may exceed the limit, all taken together. */
  readonly overage?: number | undefined;
  usage?(): Usage | undefined;
  /** Gives up on the question, so that its answer is not taken for the next one's. */
  abandon(): Pick<Fault, 'sent' | 'log'>;
  close?(): Promise<void>;
}

interface Supervision {
  readonly seat: Seat;
  /** The time for each move. */
  readonly milliseconds: number;
  /** Every move is counted here. */
  readonly stats: MoveStats;
}

const SKIPPED: Answer<never> = { failure: 'skipped', sent: '' };

/** Makes a player for one game that always moves legally and in time: after a fault, at random. */
export function supervise<V, M>(
  { formatMove }: Pick<Game<unknown, unknown, M, V>, 'formatMove'>,
  channel: Channel<V, M>,
  { seat, milliseconds, stats }: Supervision,
): Player<V, M> {
  let overage = channel.overage ?? 0;

  function askInTime(view: V, prompt: Prompt<M>): Promise<Answer<M>> {
    const { signal } = prompt;
    const allowed = milliseconds + (channel.startup?.() ?? 0);
    return new Promise((resolve, reject) => {
      const stopClock = startClock({
        limit: allowed + overage,
        usage: () => channel.usage?.(),
        onExpiry: () => settle({ failure: 'late', ...channel.abandon() }),
      });
      function finish(): void {
        const excess = Math.max(0, stopClock() - allowed);
        overage = Math.max(0, overage - excess);
        signal?.removeEventListener('abort', abort);
      }
      function settle(answer: Answer<M>): void {
        finish();
        resolve(answer);
      }
      function fail(error: unknown): void {
        finish();
        reject(error);
      }
      function abort(): void {
        channel.abandon();
        fail(signal?.reason);
      }
      signal?.addEventListener('abort', abort, { once: true });
      channel.ask(view, prompt, seat).then(settle, fail);
    });
  }

  return async (view, prompt) => {
    prompt.signal?.throwIfAborted();
    const answer = isGivenUp(stats) ? SKIPPED : await askInTime(view, prompt);
    const move = 'move' in answer ? among(prompt.moves, answer.move) : undefined;
    const excuse = 'move' in answer ? answer.excuse : undefined;
    if (move !== undefined || excuse) {
      countMove(stats);
      if (excuse) stats.excuse = excuse;
      return move ?? randomPlayer(view, prompt);
    }
    const kind = 'failure' in answer ? answer.failure : 'illegal';
    countMove(stats, kind);
    if (!stats.firstFault) {
      const expected = prompt.moves.map((legal) => formatMove(legal));
      stats.firstFault = { kind, seat, view, sent: answer.sent, expected, log: answer.log };
    }
    return randomPlayer(view, prompt);
  };
}
