import type { VNode } from 'preact';
import type { AnyScene } from '../games/web-game.ts';
import { plateName } from '../games/words.ts';
import { ownSeat } from '../play/scene.ts';
import { t } from '../shell/settings.ts';
import { Facts } from '../study/report.tsx';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { useAnswer } from '../worker/use-answer.ts';
import type { CoachedGame, Judged } from './judging.ts';
import { mistakesOf, type Remark, remarkOn } from './judging.ts';
import { Plot } from './plot.tsx';
import { coachWords } from './words.ts';

interface FindingsProps {
  readonly opened: CoachedGame;
  readonly judged: readonly Judged[];
  /** It is false while the coach is still at work, and after it was stopped. */
  readonly complete: boolean;
  /** How many moves have been made on the board. */
  readonly count: number;
  readonly sceneAt: (count: number) => AnyScene;
  readonly onShow: (count: number) => void;
}

/** What the review found: a remark on the current move, the plot, and every mistake. */
export function Findings(props: FindingsProps): VNode {
  const { opened, judged, complete, count, sceneAt, onShow } = props;
  const { saved, loaded, coach, match } = opened;
  const mistakes = mistakesOf(coach, judged);
  const current = judged.find(({ index }) => index === count);
  const remark = (move: Judged): Remark => remarkOn(opened, move, sceneAt(move.index));
  const later = current?.mistake
    ? mistakes[mistakes.indexOf(current) + 1]
    : mistakes.find(({ index }) => index > count);
  const following = later ?? mistakes[0];
  const showNext = following && following !== current ? () => onShow(following.index) : undefined;
  useKeys({ m: showNext });

  if (judged.length === 0) return <p>{t(coachWords.nothingJudged)}</p>;
  const unjudged = count < (match.setupMoves ?? 0) ? coachWords.setupMove : coachWords.notJudged;
  const side = saved.seat ?? ownSeat(match.players);
  const teams = loaded.teams ?? match.players.map((_, seat) => [seat]);
  return (
    <>
      {(complete || current) && (
        <div class="review-current small">
          {current ? <RemarkLines {...remark(current)} /> : <span class="soft">{t(unjudged)}</span>}
          {current?.best.figure && <small class="soft">{t(current.best.figure.legend)}</small>}
        </div>
      )}
      {complete && (
        <>
          <Plot
            {...{ judged, side, teams, onShow }}
            name={plateName(sceneAt(0), side)}
            current={count}
          />
          <Summary opened={opened} judged={judged} />
        </>
      )}
      <div class="review-count row spread">
        <h2>{t((complete ? coachWords.mistakes : coachWords.mistakesSoFar)(mistakes.length))}</h2>
        {mistakes.length > 0 && (
          <Button label={coachWords.nextMistake} shortcut="m" onPress={showNext} />
        )}
      </div>
      <ol class="review-mistakes stack">
        {mistakes.map((move) => (
          <li key={move.index} class="stack">
            <button
              type="button"
              class="panel"
              aria-current={move === current}
              onClick={() => onShow(move.index)}
            >
              <RemarkLines {...remark(move)} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Summary({ opened, judged }: Pick<FindingsProps, 'opened' | 'judged'>): VNode | false {
  const { answer: facts = [] } = useAnswer(judged, (moves, signal) =>
    opened.coach.summarise(opened.saved.record, moves, signal),
  );
  return facts.length > 0 && <Facts facts={facts} />;
}

function RemarkLines({ heading, played, isMistake, better }: Remark): VNode {
  return (
    <span class="remark">
      <strong class={isMistake ? 'problem' : undefined}>{t(heading)}</strong>{' '}
      <span class="soft">{t(coachWords.played)}</span> <span>{t(played)}</span>{' '}
      {better && (
        <>
          <span class="soft">{t(coachWords.better)}</span> <span>{t(better)}</span>
        </>
      )}
    </span>
  );
}
