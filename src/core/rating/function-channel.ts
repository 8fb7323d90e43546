// Calls a player that is a function. The process of every module bot loads this file, so it imports
// nothing but types.
import type { Player, Prompt } from '../game.ts';
import type { Answer, Channel } from './supervisor.ts';

/** A search overruns its time a little, so it is given only this share of the limit. */
const THINKING_SHARE = 0.8;

/** Calls a player, and turns an exception into a failure. */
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

/** A channel to a function on this thread. It detects a late answer, but cannot stop a loop. */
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
