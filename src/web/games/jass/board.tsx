import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roundIsOver } from '../../../games/jass/round.ts';
import type { PastRound } from '../../../games/jass/schieber/state.ts';
import { pace } from '../../shell/settings.ts';
import { Practice } from './practice.tsx';
import { type JassProps, TRICK_SHOWN_MS } from './scene.ts';
import { Summary } from './score/summary.tsx';
import { Felt } from './table/felt.tsx';

/** The table during a round, and its summary once the last trick has been seen. */
export function Board(props: JassProps): VNode {
  const finished = roundIsOver(props.view) ? props.view.history.length : 0;
  // Whoever comes back to a finished round has seen its last trick already.
  const [summed, setSummed] = useState(finished);
  const [practised, setPractised] = useState<PastRound>();
  useEffect(() => {
    const timer = setTimeout(() => setSummed(finished), 1.3 * TRICK_SHOWN_MS * pace.peek());
    return () => clearTimeout(timer);
  }, [finished]);
  const round = summed === finished ? props.view.history[finished - 1] : undefined;
  if (!round) return <Felt {...props} />;
  if (practised === round) {
    const { options, players } = props;
    return <Practice {...{ options, players, round }} onLeave={() => setPractised(undefined)} />;
  }
  return <Summary {...props} round={round} onSameDeal={() => setPractised(round)} />;
}
