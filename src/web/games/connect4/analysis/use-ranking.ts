import { useState } from 'preact/hooks';
import { type Connect4State, connect4 } from '../../../../games/connect4/rules.ts';
import { askCoach } from '../../../bots/client.ts';
import { type Asked, useAnswer } from '../../../coach/use-answer.ts';
import { href } from '../../../shell/router.ts';
import { analysisRoute } from '../links.tsx';
import type { Ranking } from '../verdicts.tsx';

/** Cancelling a search costs the worker, so none starts for a position that is only passed through. */
const SETTLE_MS = 120;

/** The coach's ranking of a position's columns. One that was seen before is there at once. */
export function useRanking(position: Connect4State): Asked<Ranking> {
  const [known] = useState(() => new Map<string, Ranking>());
  const key = href(analysisRoute(position));
  const moves = connect4.moves(position);
  const answer = moves.length === 0 ? [] : known.get(key);
  const asked = useAnswer(answer ? undefined : key, async (_, signal) => {
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    const ranking = (await askCoach('connect4', position, moves, signal)) as Ranking;
    known.set(key, ranking);
    return ranking;
  });
  return answer ? { answer } : asked;
}
