import { itemAt } from '../../core/errors.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { askReview } from '../bots/client.ts';
import type { Kit } from '../play/kit.ts';
import type { Judged } from './coaching.ts';

/** The places in the match of the moves to judge. */
function movesToJudge({ table: { coaching } }: Kit, match: Match): number[] {
  const { game, players } = match;
  const everyone = coaching?.nothingHidden || players.every(({ kind }) => kind === 'bot');
  return statesOf(match)
    .slice(0, -1)
    .flatMap((state, index) => {
      const seat = game.turn(state);
      if (typeof seat !== 'number') return [];
      if (!everyone && itemAt(players, seat).kind !== 'human') return [];
      return (coaching?.advises?.(game.view(state, seat), game.moves(state)) ?? true)
        ? [index]
        : [];
    });
}

/** Kept so that coming back to a review, from a position studied elsewhere, costs no wait. */
let latest: { readonly written: string; readonly judged: readonly Judged[] } | undefined;

/** Has the worker judge a match. `onProgress` gets the share that is done, from 0 to 1. */
export async function judge(
  kit: Kit,
  match: Match,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<readonly Judged[]> {
  const record = toRecord(match);
  const written = formatRecord(record);
  if (latest?.written !== written) {
    const judged = await askReview(kit.name, record, movesToJudge(kit, match), onProgress, signal);
    latest = { written, judged };
  }
  return latest.judged;
}

/** The mistakes, in the order in which the table wants them listed. */
export function mistakesOf({ table }: Kit, judged: readonly Judged[]): readonly Judged[] {
  const mistakes = judged.filter(({ mistake }) => mistake);
  const cost = ({ best, played }: Judged): number => best.value - played.value;
  return table.coaching?.costliestFirst ? mistakes.sort((a, b) => cost(b) - cost(a)) : mistakes;
}
