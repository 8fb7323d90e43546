import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Text } from '../../../../core/text.ts';
import type { GameName } from '../../../../games/catalog.ts';
import { reword } from '../../../../games/jass/coach/coaching.ts';
import { labels } from '../../../../games/jass/words.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { coachWords } from '../../../coach/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Facts } from '../../../study/report.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { ask } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';
import { plateName } from '../../words.ts';
import { ContractName } from '../score/contract.tsx';
import { words } from '../words.ts';
import type { Form, TableParts } from './form.ts';
import { type RoundOf, seatsAround, type TableProps, type TableView } from './scene.ts';
import './dialogs.css';

type DialogName = 'slate' | 'trick' | 'memo' | 'hands';

interface Dialogs {
  /** For each dialog that can be shown now, the function that opens it. */
  readonly show: Readonly<Record<DialogName, (() => void) | undefined>>;
  readonly dialog: ComponentChildren;
}

/** The table's dialogs, with their keys. `finished` is the round whose summary is shown, if one is. */
export function useDialogs({ form, scene }: TableParts, finished?: RoundOf<TableView>): Dialogs {
  const { view, controls, online } = scene;
  const [opened, setOpened] = useState<DialogName>();
  // The memo comes from the coach, who does not help against friends.
  const game = !online && view.phase === 'playing' && controls?.moves.length && form.memoGame;
  const last = view.round.tricks.at(-1);
  const contents: Record<DialogName, (() => [Text, ComponentChildren]) | undefined> = {
    slate: () => [words.slate, form.scoreSheet(scene)],
    trick: last && (() => [labels.lastTrick, lastTrick(form, scene, last)]),
    memo: game ? () => [words.memoTitle, <Memo key="memo" game={game} scene={scene} />] : undefined,
    hands: finished && (() => [words.allHands, allHands(form, scene, finished)]),
  };
  const opener = (name: DialogName) => contents[name] && ((): void => setOpened(name));
  const show = {
    slate: opener('slate'),
    trick: opener('trick'),
    memo: opener('memo'),
    hands: opener('hands'),
  };
  useKeys({ s: show.slate, l: show.trick, m: show.memo, c: show.hands });
  const [title, content] = (opened && contents[opened]?.()) ?? [];
  const dialog = title && (
    <Dialog title={title} onClose={() => setOpened(undefined)}>
      {content}
    </Dialog>
  );
  return { show, dialog };
}

/** A trick in the order played, and what else was shown in this round. */
function lastTrick(form: Form, scene: TableProps, trick: TableView['round']['tricks'][0]): VNode {
  return (
    <>
      <ol class="jass-last-trick jass-columns">
        {seatsAround(scene, trick.leader).map((seat, turn) => (
          <li key={seat}>
            <PlayingCard card={trick.cards[turn]} pack={settings.value.pack} />
            <p class="truncate">{t(plateName(scene, seat))}</p>
            {seat === trick.winner && <strong>{t(words.tookTrick)}</strong>}
          </li>
        ))}
      </ol>
      {form.shown?.(scene)}
    </>
  );
}

/** The hands of a finished round, in the order of play from forehand. */
function allHands(form: Form, scene: TableProps, round: RoundOf<TableView>): VNode[] {
  const call = form.callOf(round, scene.view);
  return seatsAround(scene, round.forehand).map((seat) => (
    <section key={seat} class="jass-dealt stack">
      <h3 class="row spread">
        <span class="truncate">{t(plateName(scene, seat))}</span>
        {form.dealtNote?.(round, seat) ?? (seat === call?.chooser && <ContractName {...call} />)}
      </h3>
      <CardRow cards={itemAt(round.dealt, seat)} pack={settings.value.pack} />
    </section>
  ));
}

/** What a good player in the person's seat would remember of the round. */
function Memo({ game, scene }: { readonly game: GameName; readonly scene: TableProps }): VNode {
  const { view, names, controls } = scene;
  const { answer, failed } = useAnswer(view, (_, signal) =>
    ask((api) => api.recall(game, view, controls?.moves ?? [], names), signal),
  );
  const { pack } = settings.value;
  return (
    <div class="memory" aria-live="polite">
      {answer ? (
        <Facts facts={answer.map(([label, value]) => [label, reword(value, pack)])} />
      ) : (
        t(failed ? coachWords.failed : coachWords.thinking)
      )}
    </div>
  );
}
