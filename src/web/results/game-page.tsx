import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Match } from '../../core/match.ts';
import type { PublishedGame } from '../../core/rating/published.ts';
import { type LoadedGame, narration } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { openRecord } from '../history/past-game.ts';
import { SeatChooser } from '../history/seat-chooser.tsx';
import { scenesOf } from '../play/scene.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { type Params, replaceWith, returnTo } from '../shell/router.ts';
import { pace } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { Stepper } from '../ui/stepper.tsx';
import { ask, isRevealed } from './client.ts';
import { words } from './words.ts';

/** How long autoplay shows a position at normal speed. An audience needs longer than a player. */
const MILLISECONDS = { least: 1000, most: 5000 };
/** The speed "Instant" would skip the whole game. */
const FASTEST_PACE = 0.25;

interface GamePageProps {
  /** The players `a` and `b`, the number of the `game`, and `final` if this is the final. */
  readonly params: Params;
  readonly loaded: LoadedGame;
  readonly match: Match;
  /** How many games these players have played. */
  readonly games: number;
}

export async function loadGame(params: Params): Promise<VNode> {
  const { record, count } = await ask<PublishedGame>('game', params);
  return <GamePage params={params} games={count} {...(await openRecord(record))} />;
}

function delayOf(loaded: LoadedGame, scene: AnyScene): number {
  const pause = Math.min(Math.max(loaded.pause(scene), MILLISECONDS.least), MILLISECONDS.most);
  return pause * Math.max(pace.value, FASTEST_PACE);
}

/** One game of a tournament, which plays by itself from the first move. */
function GamePage({ params, loaded, match, games }: GamePageProps): VNode {
  const total = match.moves.length;
  const [count, setCount] = useState(0);
  const [seat, setSeat] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const sceneAt = useMemo(() => scenesOf(match, seat), [seat]);
  const scene = sceneAt(count);
  const isPlaying = !isPaused && count < total;

  function show(target: number): void {
    setCount(target);
    if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }
  function stepTo(target: number): void {
    setPaused(true);
    show(target);
  }
  function toggle(): void {
    setPaused(isPlaying);
    if (count === total) setCount(0);
  }
  useKeys({ p: toggle });
  // A layout effect cancels the timer at once, before it could undo a step made by hand.
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => show(count + 1), delayOf(loaded, scene));
    return () => clearTimeout(timer);
  }, [isPlaying, count]);

  const number = Number(params.game);
  const opener = (game: number): (() => void) | undefined =>
    game >= 1 && game <= games
      ? () => replaceWith({ page: 'results', params: { ...params, game: `${game}` } })
      : undefined;
  function showResult(): void {
    isRevealed.value = true;
    returnTo({ page: 'results', params: {} });
  }
  const tools = (
    <>
      <Button look="tool" icon="first" label={words.previousGame} onPress={opener(number - 1)} />
      <Button look="tool" icon="last" label={words.nextGame} onPress={opener(number + 1)} />
      {params.final && (
        <Button look="tool" icon="chart" label={words.reveal} onPress={showResult} />
      )}
    </>
  );
  const players = [params.a, params.b].filter(Boolean).join(' – ');
  return (
    <Page
      title={words.title(players, number, games)}
      back={{ page: 'results', params: {} }}
      layout="table"
      tools={tools}
    >
      <div class="table cloth results-table">
        <loaded.Board {...scene} controls={undefined} />
      </div>
      <Stepper count={count} total={total} onShow={stepTo} hidesLength={Boolean(params.final)}>
        <Button
          look="icon"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? words.pause : words.play}
          shortcut="p"
          onPress={toggle}
        />
        {loaded.privateHands && <SeatChooser scene={scene} onChoose={setSeat} />}
      </Stepper>
    </Page>
  );
}
