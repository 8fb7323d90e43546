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
import { Alert } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { Findings } from './findings.tsx';
import {
  type CoachedGame,
  isOwnMove,
  type Judged,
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
 * Each position as the player under review saw it, since that is all that the coach judges by. A person
 * who played online stays in their own seat.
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

/** A review opens on the person's mistake that lost the game, or else on their first in the list. */
function openingMove(opened: CoachedGame, judged: readonly Judged[]): Judged | undefined {
  const mistakes = mistakesOf(opened.coach, judged);
  const own = mistakes.filter(
    ({ seat, index }) =>
      opened.match.players[seat]?.kind === 'human' && isOwnMove(opened, seat, index),
  );
  const fatal = own.findLast(({ played, best }) => played.standing === -1 && best.standing > -1);
  return fatal ?? own[0] ?? mistakes[0] ?? judged.at(-1);
}

function scrollTo(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
}

/** A game with the coach's remarks. The board shows the position in which a move was chosen. */
function ReviewPage(opened: CoachedGame): VNode {
  const { loaded, coach, match } = opened;
  const sceneAt = useMemo(() => scenesForReview(opened), [match]);
  const indexes = useMemo(() => movesToJudge(opened), [match]);
  const rounds = useMemo(() => roundsOf(opened, indexes), [match]);
  const end = rounds.at(-1)?.last ?? 0;
  const [chosen, setCount] = useAddressMove(end);
  const count = chosen ?? end;
  const number = rounds.findIndex(({ last }) => count <= last);
  const round = itemAt(rounds, number);
  // The review does not jump to a mistake once the address or the person has chosen a move.
  const hasChosen = useRef(chosen !== undefined);
  const [early, setEarly] = useState<readonly Judged[]>([]);
  const within = indexes.filter((index) => index >= round.first && index < round.last);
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
    hasChosen.current = true;
    setCount(target);
    const move = judged.find(({ index }) => index === target);
    if (move) announce(...spoken(remarkOn(opened, move, sceneAt(target))));
    else if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }

  /** On a phone the findings lie below the board, and the remark matters more than the board's top. */
  function showJudged(target: number): void {
    show(target);
    scrollTo('.review > .table');
    requestAnimationFrame(() => scrollTo('.review-current'));
  }

  const roundOpener = (other: Round | undefined): (() => void) | undefined =>
    other &&
    (() => {
      hasChosen.current = false;
      setCount(other.last);
    });

  useLayoutEffect(() => {
    // On a short phone, the progress bar lies below the fold.
    if (!answer) return scrollTo('.review-progress');
    announce(coachWords.mistakes(mistakesOf(coach, judged).length));
    const opening = openingMove(opened, judged);
    if (opening && !hasChosen.current) showJudged(opening.index);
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
  const progress = stopped ? coachWords.stopped : coachWords.reviewing;
  return (
    <Page
      title={coachWords.review}
      about={{ game: loaded.name, options: match.options }}
      back={{ page: 'history' }}
      layout="table"
      tools={tools}
    >
      <div class="review">
        <div class="table cloth">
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
        <div class="review-panel stack">
          {rounds.length > 1 && (
            <div class="row spread">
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
          <Alert text={failed && coachWords.failed} />
          {!answer && !failed && (
            <div class="review-progress row small">
              <label>
                {t(progress(judged.length, within.length))}
                <progress value={judged.length} max={within.length} />
              </label>
              <Button
                label={stopped ? coachWords.restart : coachWords.stop}
                onPress={() => setStoppedAt(stopped ? undefined : round)}
              />
            </div>
          )}
          {(answer || judged.length > 0) && (
            <Findings
              {...{ opened, judged, count, sceneAt }}
              complete={!!answer}
              onShow={showJudged}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
