import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { catalog } from '../../games/catalog.ts';
import type { Kit } from '../play/kit.ts';
import { ownSeat, scenesOf } from '../play/scene.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { readStored } from '../storage/archive.ts';
import { setCurrent } from '../storage/current.ts';
import { parseSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { downloadGame, openRecord } from './files.ts';
import { words } from './words.ts';
import './replay-page.css';

export async function loadReplay(id: string): Promise<VNode> {
  const json = readStored(id);
  if (json === undefined) throw new InputError(words.missing);
  const saved = parseSavedGame(json);
  return <ReplayPage saved={saved} {...(await openRecord(saved.record))} />;
}

interface ReplayProps {
  readonly saved: SavedGame;
  readonly kit: Kit;
  readonly match: Match;
}

/** A past game on its own table, a move at a time. */
function ReplayPage({ saved, kit, match }: ReplayProps): VNode {
  const total = match.moves.length;
  const [count, setCount] = useState(total);
  const sceneAt = useMemo(() => scenesOf(match, ownSeat(match.players)), [match]);

  function show(target: number): void {
    setCount(target);
    if (target > 0) announce(...kit.table.narrate(sceneAt(target)));
  }
  const jump = (target: number): (() => void) | undefined =>
    target !== count && target >= 0 && target <= total ? () => show(target) : undefined;
  const [first, previous, next, last] = [0, count - 1, count + 1, total].map(jump);
  useKeys({ home: first, arrowleft: previous, arrowright: next, end: last });

  function resume(): void {
    setCurrent(saved);
    go({ page: 'game', game: kit.name });
  }
  // A record from elsewhere may name a player that this app does not have.
  const { levels } = catalog[kit.name];
  const resumable =
    !saved.over && match.players.every((it) => it.kind === 'human' || levels.includes(it.level));

  const tools = (
    <>
      {resumable && <Button look="tool" icon="play" label={words.resume} onPress={resume} />}
      <Button
        look="tool"
        icon="download"
        label={words.download}
        onPress={() => downloadGame(saved)}
      />
    </>
  );
  return (
    <Page title={kit.title} back={{ page: 'history' }} layout="table" tools={tools}>
      <div class="table cloth">
        <kit.table.Board {...sceneAt(count)} controls={undefined} />
      </div>
      <div class="stepper">
        <Button look="icon" icon="first" label={words.first} onPress={first} />
        <Button look="icon" icon="back" label={words.previous} onPress={previous} />
        <div class="stepper-track">
          <input
            type="range"
            aria-label={t(words.move)}
            max={total}
            value={count}
            onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
          />
          <span class="soft">
            {count} / {total}
          </span>
        </div>
        <Button look="icon" icon="next" label={words.next} onPress={next} />
        <Button look="icon" icon="last" label={words.last} onPress={last} />
      </div>
    </Page>
  );
}
