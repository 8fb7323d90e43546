import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { InputError, itemAt } from '../../core/errors.ts';
import { isReviewed } from '../../games/catalog.ts';
import { narration } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { type OpenedGame, openStored, pastScenes, tableOf } from '../history/past-game.ts';
import { useAddressMove } from '../shell/address-state.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { returnTo } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { Findings } from './findings.tsx';
import type { CoachedGame, Judged } from './judging.ts';
import {
  judge,
  mistakesOf,
  movesToJudge,
  type Round,
  remarkOn,
  roundsOf,
  spoken,
} from './judging.ts';
import { coachWords } from './words.ts';
import './review-page.css';

export async function loadReview(id: string): Promise<VNode> {
  const opened = await openStored(id);
  const { coach } = opened.loaded;
  if (!coach) throw new InputError(coachWords.noCoach);
  return <ReviewPage {...opened} coach={coach} />;
}

/**
 * Each position as the player under review saw it, since that is all that the coach judges by. One who
 * played online stays in their own seat.
 */
function scenesForReview(opened: OpenedGame): (count: number) => AnyScene {
  const own = pastScenes(opened);
  if (opened.saved.seat !== undefined) return own;
  const bySeat = opened.match.players.map((_, seat) => pastScenes(opened, seat));
  return (count) => {
    const { turn, seat, players } = own(count);
    const isJudged = typeof turn === 'number' && isReviewed(opened.loaded, players, turn);
    return itemAt(bySeat, isJudged ? turn : seat)(count);
  };
}

/** Where a review opens: on the person's own first mistake, if they made one. */
function openingMove(
  { saved, coach, match }: CoachedGame,
  judged: readonly Judged[],
): Judged | undefined {
  const mistakes = mistakesOf(coach, judged);
  const isOwn = ({ seat, index }: Judged): boolean =>
    match.players[seat]?.kind === 'human' &&
    (saved.seat ?? seat) === seat &&
    !saved.standIns?.includes(index);
  return mistakes.find(isOwn) ?? mistakes[0] ?? judged.at(-1);
}

/** A game with the coach's remarks. The board shows the position in which a move was chosen. */
function ReviewPage(opened: CoachedGame): VNode {
  const { loaded, coach, match } = opened;
  const sceneAt = useMemo(() => scenesForReview(opened), [match]);
  const places = useMemo(() => movesToJudge(opened), [match]);
  const rounds = useMemo(() => roundsOf(opened, places), [match]);
  const end = rounds.at(-1)?.last ?? 0;
  const [chosen, setCount] = useAddressMove(end);
  const count = chosen ?? end;
  const number = rounds.findIndex(({ last }) => count <= last);
  const round = itemAt(rounds, number);
  // Whoever came for a move, or began to step through the game while waiting, is left there.
  const placed = useRef(chosen !== undefined);
  const [early, setEarly] = useState<readonly Judged[]>([]);
  const cloth = useRef<HTMLDivElement>(null);
  const within = places.filter((place) => place >= round.first && place < round.last);
  const [stoppedAt, setStoppedAt] = useState<Round>();
  const stopped = stoppedAt === round;
  const { answer, failed } = useAnswer(stopped ? undefined : round, (_, signal) => {
    setEarly([]);
    setStoppedAt(undefined);
    const add = (move: Judged): void => setEarly((later) => [move, ...later]);
    return judge(opened, within, add, signal);
  });
  const judged = answer ?? early.filter(({ index }) => within.includes(index));

  function show(target: number): void {
    placed.current = true;
    setCount(target);
    const move = judged.find(({ index }) => index === target);
    if (move) announce(...spoken(remarkOn(opened, move, sceneAt(target))));
    else if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }

  /** On a phone the findings lie below the board, and the remark matters more than its top edge. */
  function showJudged(target: number): void {
    show(target);
    cloth.current?.scrollIntoView({ block: 'nearest' });
    const remark = (): Element | null => document.querySelector('.review-current');
    requestAnimationFrame(() => remark()?.scrollIntoView({ block: 'nearest' }));
  }

  const roundOpener = (other: Round | undefined): (() => void) | undefined =>
    other &&
    (() => {
      placed.current = false;
      setCount(other.last);
    });

  useLayoutEffect(() => {
    if (!answer) return;
    announce(coachWords.mistakes(mistakesOf(coach, judged).length));
    const opening = openingMove(opened, judged);
    if (opening && !placed.current) showJudged(opening.index);
  }, [answer]);

  const table = tableOf(opened);
  const tools = table && (
    <Button
      look="tool"
      icon="play"
      label={coachWords.backToTable}
      onPress={() => returnTo(table)}
    />
  );
  const current = judged.find(({ index }) => index === count);
  return (
    <Page
      title={coachWords.review}
      about={{ game: loaded.name, options: match.options }}
      back={{ page: 'history' }}
      layout="table"
      tools={tools}
    >
      <div class="review">
        <div ref={cloth} class="table cloth">
          <loaded.Board
            {...sceneAt(count)}
            controls={undefined}
            advice={current?.advice}
            played={current?.played.move}
          />
        </div>
        <Stepper
          count={count - round.first}
          total={round.last - round.first}
          onShow={(made) => show(round.first + made)}
        />
        <div class="review-panel">
          {rounds.length > 1 && (
            <div class="review-rounds">
              <Button
                look="icon"
                icon="back"
                label={coachWords.previousRound}
                onPress={roundOpener(rounds[number - 1])}
              />
              <h2 aria-live="polite">{t(coachWords.round(number + 1, rounds.length))}</h2>
              <Button
                look="icon"
                icon="next"
                label={coachWords.nextRound}
                onPress={roundOpener(rounds[number + 1])}
              />
            </div>
          )}
          {failed && (
            <p class="problem" role="alert">
              {t(coachWords.failed)}
            </p>
          )}
          {!answer && !failed && (
            <ReviewProgress
              done={judged.length}
              total={within.length}
              stopped={stopped}
              onToggle={() => setStoppedAt(stopped ? undefined : round)}
            />
          )}
          {(answer || judged.length > 0) && (
            <Findings
              {...{ opened, judged, count, sceneAt }}
              whole={!!answer}
              onShow={showJudged}
            />
          )}
        </div>
      </div>
    </Page>
  );
}

interface ReviewProgressProps {
  readonly done: number;
  readonly total: number;
  readonly stopped: boolean;
  /** Stops the review, or starts a stopped one again. */
  readonly onToggle: () => void;
}

function ReviewProgress({ done, total, stopped, onToggle }: ReviewProgressProps): VNode {
  return (
    <div class="review-progress">
      <label>
        {t((stopped ? coachWords.stopped : coachWords.reviewing)(done, total))}
        <progress value={done} max={total} />
      </label>
      <Button label={stopped ? coachWords.restart : coachWords.stop} onPress={onToggle} />
    </div>
  );
}
