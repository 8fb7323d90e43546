import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { narration } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { type OpenedGame, openStored } from '../history/files.ts';
import { ownSeat, personToMove, scenesOf } from '../play/scene.ts';
import { useAddressMove } from '../shell/address-state.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { type Route, returnTo } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { Findings } from './findings.tsx';
import { judge, mistakesOf, remarkOn, spoken } from './judging.ts';
import { coachWords } from './words.ts';
import './review-page.css';

export async function loadReview(id: string): Promise<VNode> {
  const opened = await openStored(id);
  if (!opened.loaded.engine) throw new InputError(coachWords.noCoach);
  return <ReviewPage {...opened} />;
}

/** Each position as the person to move saw it, since that is all that the coach judges by. */
function scenesForReview(match: Match): (count: number) => AnyScene {
  const bySeat = match.players.map((_, seat) => scenesOf(match, seat));
  return (count) => {
    const scene = itemAt(bySeat, ownSeat(match.players))(count);
    return itemAt(bySeat, personToMove(scene) ?? scene.seat)(count);
  };
}

/** A game with the coach's remarks. The board shows the position in which a move was chosen. */
function ReviewPage({ saved, loaded, match }: OpenedGame): VNode {
  const total = match.moves.length;
  const [chosen, setCount] = useAddressMove(total);
  const count = chosen ?? total;
  const [progress, setProgress] = useState(0);
  const sceneAt = useMemo(() => scenesForReview(match), [match]);
  const cloth = useRef<HTMLDivElement>(null);
  const { answer: judged, failed } = useAnswer(match, (_, signal) =>
    judge(loaded, match, setProgress, signal),
  );

  function show(target: number): void {
    setCount(target);
    // On a phone the list of mistakes lies below the board.
    cloth.current?.scrollIntoView({ block: 'nearest' });
    const move = judged?.find(({ index }) => index === target);
    if (move) announce(...spoken(remarkOn(loaded, move, sceneAt(target))));
    else if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }

  useLayoutEffect(() => {
    if (!judged) return;
    const mistakes = mistakesOf(loaded, judged);
    announce(coachWords.mistakes(mistakes.length));
    // Whoever began to step through the game while waiting is left where they are.
    const own = mistakes.find(({ seat }) => match.players[seat]?.kind === 'human');
    const opening = own ?? mistakes[0] ?? judged.at(-1);
    if (opening && chosen === undefined) show(opening.index);
  }, [judged]);

  const table: Route = { page: 'game', game: loaded.name, id: saved.id };
  const tools = (
    <Button
      look="tool"
      icon="play"
      label={coachWords.backToTable}
      onPress={() => returnTo(table)}
    />
  );
  const current = judged?.find(({ index }) => index === count);
  return (
    <Page title={coachWords.review} back={{ page: 'history' }} layout="table" tools={tools}>
      <div class="review">
        <div ref={cloth} class="table cloth">
          <loaded.Board
            {...sceneAt(count)}
            controls={undefined}
            advice={current?.advice}
            played={current?.played.move}
          />
        </div>
        <Stepper count={count} total={total} onShow={show} />
        <div class="review-panel">
          {judged && <Findings {...{ loaded, match, judged, count, sceneAt }} onShow={show} />}
          {failed && (
            <p class="problem" role="alert">
              {t(coachWords.failed)}
            </p>
          )}
          {!judged && !failed && (
            <label class="review-progress">
              {t(coachWords.reviewing)}
              <progress value={progress} />
            </label>
          )}
        </div>
      </div>
    </Page>
  );
}
