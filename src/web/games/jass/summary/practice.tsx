import { createContext, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../../core/match.ts';
import { gameNamed } from '../../../../games/catalog.ts';
import { HintPanel, useHint } from '../../../coach/hint.tsx';
import { coachWords } from '../../../coach/words.ts';
import { type LiveBoard, runSession } from '../../../play/session.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue } from '../../../ui/keyboard.ts';
import { type LoadedGame, loadForWeb } from '../../loaded-game.ts';
import type { RoundOf, TableView } from '../table/scene.ts';
import { words } from '../words.ts';
import './practice.css';

interface PracticeRound {
  /** The round as it went when it counted. */
  readonly original: RoundOf<TableView>;
  startOver(): void;
}

/** Given to a board on which a finished round's deal is played again. */
export const PracticeContext = createContext<PracticeRound | undefined>(undefined);

interface PracticeProps {
  readonly match: Match;
  readonly original: RoundOf<TableView>;
  readonly onLeave: () => void;
}

/** Plays a finished round's deal again. Nothing is saved, and the real game waits. */
export function Practice({ match, original, onLeave }: PracticeProps): VNode {
  const [attempt, setAttempt] = useState(0);
  const [live, setLive] = useState<{ loaded: LoadedGame; table: LiveBoard; attempt: number }>();
  useEffect(() => {
    const ending = new AbortController();
    const play = (loaded: LoadedGame): Promise<void> =>
      runSession(loaded, match, {
        signal: ending.signal,
        draw: (table) => setLive({ loaded, table, attempt }),
        save: () => {},
        rewind: () => {},
        newGame: onLeave,
      });
    loadForWeb(gameNamed(match.game.name))
      .then(play)
      .catch(() => ending.signal.aborted || onLeave());
    return () => ending.abort();
  }, [attempt]);

  const practice = { original, startOver: () => setAttempt(attempt + 1) };
  return (
    <PracticeContext.Provider value={practice}>
      {live && <PracticeTable key={live.attempt} {...live} onLeave={onLeave} />}
    </PracticeContext.Provider>
  );
}

function PracticeTable(props: {
  loaded: LoadedGame;
  table: LiveBoard;
  onLeave: () => void;
}): VNode {
  const { loaded, table, onLeave } = props;
  // The page's own hint belongs to the game that is waiting.
  const hint = useHint(loaded, table);
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  return (
    <div class="jass-practice">
      <p class="jass-practice-bar row small">
        <span>{t(words.practice)}</span>
        <Button look="icon" icon="bulb" label={coachWords.hint} onPress={hint.toggle} />
        <Button label={words.leavePractice} onPress={onLeave} />
      </p>
      <div ref={cloth} class="jass-practice-table">
        <loaded.Board {...table} advice={hint.answer} />
        <HintPanel hint={hint} />
      </div>
    </div>
  );
}
