import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { labelled, type Text, verbatim } from '../../../../core/text.ts';
import { type JassOptions, multiplier } from '../../../../games/jass/schieber/options.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { ChalkSlate, goalOf } from '../score/chalk-slate.tsx';
import { Sign } from '../score/contract.tsx';
import { ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { type Editor, Pad, ResultPad } from './pad.tsx';
import { asksContract, RoundPad } from './schieber-pad.tsx';
import {
  announced,
  endOf,
  pointsOf,
  type SchieberRound,
  schieber,
  withMelds,
  withRound,
} from './scoring/schieber.ts';
import { BOTH_TEAMS } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

type SchieberEditor = Editor<JassOptions, SchieberRound>;

export function SchieberSlate(editor: SchieberEditor): VNode {
  const { options, entries, names, result } = editor;
  const [listed, setListed] = useState(false);
  const [picked, setPicked] = useState<number>();
  const corrected = picked !== undefined && picked < entries.length ? picked : undefined;
  const played = entries.filter(({ cards }) => cards).length;
  const end = endOf(options, entries);
  const sides = BOTH_TEAMS.map((team) => ({
    name: itemAt(names, team),
    written: entries.flatMap((round) => {
      const early = announced(options, round)[team];
      return [early, pointsOf(options, round)[team] - early];
    }),
  }));
  const list = (): void => setListed(true);
  useKeys({ s: list });

  function correct(index?: number): void {
    editor.refuse();
    setPicked(index);
    setListed(false);
  }
  const close = (): void => correct();
  const index = corrected ?? played;
  const round = entries[index];
  const replace = (next?: SchieberRound): boolean => editor.write(withRound(entries, index, next));
  const erase = corrected === undefined ? undefined : (): void => void (replace() && close());

  function pad(): VNode {
    if (corrected !== undefined) {
      return (
        <RoundPad
          key={`correcting ${corrected}`}
          editor={editor}
          index={corrected}
          onClose={close}
        />
      );
    }
    if (result) return <ResultPad editor={editor} result={result} />;
    if (end) return <FirstPad editor={editor} index={end.index} />;
    return <RoundPad key={played} editor={editor} index={played} />;
  }

  return (
    <>
      <div class="slate-cloth cloth">
        <div class="slate-stand">
          <button type="button" onClick={list}>
            <ChalkSlate sides={sides} goal={goalOf(options, end ? entries.length : played + 1)} />
          </button>
          <Button look="icon" icon="history" label={slateWords.rounds} onPress={list} />
        </div>
        {round && <Written round={round} names={names} onChange={replace} onErase={erase} />}
      </div>
      {pad()}
      {listed && (
        <Dialog title={slateWords.rounds} onClose={() => setListed(false)}>
          <Rounds editor={editor} onPick={correct} />
        </Dialog>
      )}
    </>
  );
}

/** The slate sees only whole rounds, so the players say who reached the target first. */
function FirstPad({ editor, index }: { editor: SchieberEditor; index: number }): VNode {
  const { entries, names, write } = editor;
  const name = (first: Team) => (): void =>
    void write(entries.with(index, { ...itemAt(entries, index), first }));
  return (
    <Pad editor={editor} question={t(slateWords.whoWasFirst)}>
      <div class="slate-row slate-first">
        {BOTH_TEAMS.map((team) => (
          <Button key={team} look="primary" label={itemAt(names, team)} onPress={name(team)} />
        ))}
      </div>
    </Pad>
  );
}

function Rounds({
  editor,
  onPick,
}: {
  editor: SchieberEditor;
  onPick(index: number): void;
}): VNode {
  const { options, entries, names } = editor;
  const lines = entries.map((round, index) => ({
    label: (
      <button type="button" class="button slate-round" onClick={() => onPick(index)}>
        {t(roundName)} {index + 1}
        {asksContract(options) && (
          <>
            {' '}
            <Sign kind={round.contract} />×{multiplier(options, round.contract)}
          </>
        )}
      </button>
    ),
    cells: pointsOf(options, round),
  }));
  return (
    <>
      <p class="soft">{t(entries.length > 0 ? slateWords.correct : words.slateKey)}</p>
      <ScoreTable
        corner={t(roundName)}
        columns={names}
        lines={lines}
        sums={[{ label: t(words.total), cells: schieber.totals(options, entries) }]}
      />
    </>
  );
}

interface WrittenProps {
  readonly round: SchieberRound;
  readonly names: readonly Text[];
  readonly onChange: (round: SchieberRound) => void;
  readonly onErase: (() => void) | undefined;
}

/** What the round holds so far. A tap takes a meld or Stöck off it. */
function Written({ round, names, onChange, onErase }: WrittenProps): VNode {
  const { cards, melds, stoeck } = round;
  const whose = (team: Team, what: string): string =>
    t(labelled(itemAt(names, team), verbatim(what)));
  const chip = (label: string, rest: Partial<SchieberRound>): VNode => (
    <button key={label} type="button" onClick={() => onChange({ ...round, ...rest })}>
      {label}
      <span class="visually-hidden">, {t(slateWords.erase)}</span>
      <Icon name="close" />
    </button>
  );
  return (
    <div class="slate-chips">
      {cards && (
        <span>
          {whose(cards.team, cards.taken === 'match' ? t(tallyNames.match) : String(cards.taken))}
        </span>
      )}
      {BOTH_TEAMS.filter((team) => melds[team] > 0).map((team) =>
        chip(whose(team, `${t(words.meld)} ${melds[team]}`), withMelds(round, team, 0)),
      )}
      {stoeck !== undefined && chip(whose(stoeck, t(tallyNames.stoeck)), { stoeck: undefined })}
      {onErase && (
        <button type="button" onClick={onErase}>
          {t(slateWords.eraseRound)}
          <Icon name="trash" />
        </button>
      )}
    </div>
  );
}
