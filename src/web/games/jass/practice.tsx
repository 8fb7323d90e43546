import { createContext, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Participant } from '../../../core/match.ts';
import type { JassOptions } from '../../../games/jass/options.ts';
import { singleRound } from '../../../games/jass/single-round.ts';
import type { PastRound } from '../../../games/jass/state.ts';
import { HintPanel } from '../../coach/hint.tsx';
import { useHint } from '../../coach/use-hint.ts';
import { coachWords } from '../../coach/words.ts';
import { type Kit, loadKit } from '../../play/kit.ts';
import { type LiveTable, runSession } from '../../play/session.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useFocusRescue } from '../../ui/use-focus-rescue.ts';
import { words } from './words.ts';
import './practice.css';

interface Rehearsal {
  /** The round as it went when it counted. */
  readonly original: PastRound;
  startOver(): void;
}

/** Given to a board whose round is played again on the side. */
export const RehearsalContext = createContext<Rehearsal | undefined>(undefined);

interface PracticeProps {
  readonly options: JassOptions;
  readonly players: readonly Participant[];
  readonly round: PastRound;
  readonly onLeave: () => void;
}

/** A finished round's deal once more. Nothing is saved, and the game waits meanwhile. */
export function Practice({ options, players, round, onLeave }: PracticeProps): VNode {
  const [attempt, setAttempt] = useState(0);
  const [live, setLive] = useState<{ kit: Kit; table: LiveTable; attempt: number }>();
  useEffect(() => {
    const ending = new AbortController();
    const play = (kit: Kit): Promise<void> =>
      runSession(kit, singleRound(options, players, round), {
        signal: ending.signal,
        draw: (table) => setLive({ kit, table, attempt }),
        save: () => {},
        rewind: () => {},
        newGame: onLeave,
      });
    loadKit('jass')
      .then(play)
      .catch(() => ending.signal.aborted || onLeave());
    return () => ending.abort();
  }, [attempt]);

  const rehearsal = { original: round, startOver: () => setAttempt(attempt + 1) };
  return (
    <RehearsalContext.Provider value={rehearsal}>
      {live && <PracticeTable key={live.attempt} {...live} onLeave={onLeave} />}
    </RehearsalContext.Provider>
  );
}

function PracticeTable(props: { kit: Kit; table: LiveTable; onLeave: () => void }): VNode {
  const { kit, table, onLeave } = props;
  // The page's own hint belongs to the game that is waiting.
  const hint = useHint(kit, table);
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  return (
    <div class="jass-practice">
      <p class="jass-practice-bar">
        <span>{t(words.practice)}</span>
        <Button look="icon" icon="bulb" label={coachWords.hint} onPress={hint.toggle} />
        <Button label={words.leavePractice} onPress={onLeave} />
      </p>
      <div ref={cloth} class="jass-practice-table">
        <kit.table.Board {...table} advice={hint.answer} />
        <HintPanel kit={kit} hint={hint} />
      </div>
    </div>
  );
}
