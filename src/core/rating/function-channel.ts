// A player that is a function, behind a channel. Every module's process loads this file, so it
// imports nothing but types.
import type { Player, Prompt } from '../game.ts';
import type { Answer, Channel } from './supervisor.ts';

/** A search stops only once its time is up, so it is told of less time than there is. */
const THINKING_SHARE = 0.8;

/** Calls a player that has so many `milliseconds`, and turns an exception into a failure. */
export async function callPlayer<V, M>(
  player: Player<V, M>,
  view: V,
  prompt: Prompt<M> & { readonly milliseconds: number },
): Promise<Answer<M>> {
  try {
    const milliseconds = THINKING_SHARE * prompt.milliseconds;
    const move = await player(view, { ...prompt, moves: [...prompt.moves], milliseconds });
    const sent = JSON.stringify(move);
    return sent === undefined ? { failure: 'unreadable', sent: String(move) } : { move, sent };
  } catch (error) {
    return { failure: 'crash', sent: String(error), log: (error as Error | undefined)?.stack };
  }
}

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
      const { signal } = asking;
      const answer = await callPlayer(player, view, { moves, random, signal, milliseconds });
      const late = 'move' in answer && performance.now() > deadline;
      return late ? { failure: 'late', sent: answer.sent } : answer;
    },
    abandon() {
      asking?.abort();
      return { sent: '' };
    },
  };
}
