import { createContext, type VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import type { Match } from '../../../../core/match.ts';
import { listed, type Text } from '../../../../core/text.ts';
import { gameNamed } from '../../../../games/catalog.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { HintPanel, useHint } from '../../../coach/hint.tsx';
import { coachWords } from '../../../coach/words.ts';
import { type LiveBoard, runSession } from '../../../play/session.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { type LoadedGame, loadForWeb } from '../../loaded-game.ts';
import { NewGameButton } from '../../new-game-button.tsx';
import { tableWords } from '../../words.ts';
import { words } from '../words.ts';
import { useDialogs } from './dialogs.tsx';
import type { TableParts } from './form.ts';
import { isOwnSeat, type RoundOf, type TableView } from './scene.ts';
import './summary.css';

interface SummaryProps extends TableParts {
  readonly round: RoundOf<TableView>;
  readonly onSameDeal: (() => void) | undefined;
}

function verdictOf({ form, scene }: TableParts, winners: readonly Seat[]): Text {
  const own = isOwnSeat(scene);
  if (winners.length === 0) return words.drawn;
  if (own && form.partners) return winners.includes(scene.seat) ? words.won : words.lost;
  if (own && winners.every((seat) => seat === scene.seat)) return tableWords.youWin;
  return words.wonBy(listed(winners.map((seat) => itemAt(scene.names, seat))));
}

/** The points of a finished round, beside the slate. It stays until the person goes on. */
export function Summary({ form, scene, round, onSameDeal }: SummaryProps): VNode {
  const { view, controls, outcome, online, onReview } = scene;
  const practice = useContext(PracticeContext);
  const { show, dialog } = useDialogs({ form, scene }, round);
  const ending = practice ? words.practice : outcome && verdictOf({ form, scene }, outcome.winners);
  const onward = practice ? words.leavePractice : words.nextRound;
  const goOn = ending ? controls?.newGame : controls?.proceed;
  const panel = useFocusRescue<HTMLElement>('.button-primary');
  // An online game does not wait for anyone's practice.
  const sameDeal = controls && !online ? (practice?.startOver ?? onSameDeal) : undefined;
  useKeys({ n: goOn, r: onReview, d: sameDeal });
  return (
    <div class="jass-summary">
      <button type="button" class="jass-slate" onClick={show.slate}>
        {form.score(scene)}
      </button>
      <section ref={panel} class="paper stack">
        <h2>{ending ? t(ending) : `${t(roundName)} ${view.history.length}`}</h2>
        <div class="jass-results">{form.results(scene, round, practice?.original)}</div>
        <div class="jass-after-round">
          {onReview && <Button label={coachWords.review} onPress={onReview} />}
          {show.trick && <Button label={labels.lastTrick} onPress={show.trick} />}
          <Button label={words.hands} onPress={show.hands} />
          {sameDeal && <Button label={words.sameDeal} onPress={sameDeal} />}
        </div>
        {controls && ending && !practice ? (
          <NewGameButton controls={controls} online={online} shortcut="n" />
        ) : (
          goOn && <Button look="primary" label={onward} shortcut="n" onPress={goOn} />
        )}
      </section>
      {dialog}
    </div>
  );
}

interface PracticeRound {
  /** The round as it went when it counted. */
  readonly original: RoundOf<TableView>;
  startOver(): void;
}

/** Given to a board on which a finished round's deal is played again. */
const PracticeContext = createContext<PracticeRound | undefined>(undefined);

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
