import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { labelled, verbatim } from '../../../../core/text.ts';
import { multiplierOf, pointsOf } from '../../../../games/jass/schieber/report.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { contractName, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { ChalkSlate, goalOf } from '../score/chalk-slate.tsx';
import { Sign } from '../score/contract.tsx';
import { ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { PadArea } from './pad.tsx';
import { RoundPad, type SchieberEditor } from './schieber-pad.tsx';
import { asksContract, subtotalsOf } from './scoring/schieber.ts';
import { BOTH_TEAMS } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

export function SchieberSlate(editor: SchieberEditor): VNode {
  const { options, entries, names, standing, result } = editor;
  const [listed, setListed] = useState(false);
  const played = entries.filter(({ cards }) => cards).length;
  const subtotals = subtotalsOf(options, entries);
  const sides = BOTH_TEAMS.map((team) => ({
    name: itemAt(names, team),
    written: subtotals.map(
      ({ totals }, at) => totals[team] - (subtotals[at - 1]?.totals[team] ?? 0),
    ),
  }));
  const list = (): void => setListed(true);
  useKeys({ s: list });

  function correct(index: number): void {
    setListed(false);
    editor.correct(index);
  }

  const shownRound = result || editor.question ? standing.counted : played + 1;
  return (
    <>
      <div class="slate-cloth cloth">
        <div class="slate-stand">
          <button type="button" onClick={list}>
            <ChalkSlate sides={sides} goal={goalOf(options, shownRound)} />
          </button>
          <Button look="icon" icon="history" label={slateWords.rounds} onPress={list} />
        </div>
        <Remarks editor={editor} index={played} />
      </div>
      <PadArea editor={editor}>
        <RoundPad key={played} editor={editor} index={played} />
      </PadArea>
      {listed && (
        <Dialog title={slateWords.rounds} onClose={() => setListed(false)}>
          <Rounds editor={editor} onPick={correct} />
        </Dialog>
      )}
    </>
  );
}

function Rounds({
  editor,
  onPick,
}: {
  editor: SchieberEditor;
  onPick(index: number): void;
}): VNode {
  const { options, entries, names, standing } = editor;
  const subtotals = subtotalsOf(options, entries);
  const totalAfter = (index: number, team: Team): number =>
    subtotals.findLast((it) => it.index === index)?.totals[team] ?? 0;
  const lines = entries.map((round, index) => ({
    label: (
      <button type="button" class="button slate-round" onClick={() => onPick(index)}>
        {t(roundName)} {index + 1}
        {asksContract(options) && (
          <>
            {' '}
            {round.contract ? (
              <Sign kind={round.contract} />
            ) : (
              <span class="slate-unknown" aria-hidden="true">
                ?
              </span>
            )}
            <span class="visually-hidden">
              {t(
                round.contract
                  ? contractName(round.contract, settings.value.pack)
                  : slateWords.noContract,
              )}
            </span>
            ×{multiplierOf(options, round)}
          </>
        )}
      </button>
    ),
    cells: BOTH_TEAMS.map((team) =>
      index < standing.counted ? (
        totalAfter(index, team) - totalAfter(index - 1, team)
      ) : (
        <s key={team}>{pointsOf(options, round)[team]}</s>
      ),
    ),
  }));
  return (
    <>
      <p class="soft">{t(entries.length > 0 ? slateWords.correct : words.slateKey)}</p>
      <ScoreTable
        corner={t(roundName)}
        columns={names}
        lines={lines}
        sums={[{ label: t(words.total), cells: standing.totals }]}
      />
      {standing.counted < entries.length && <p>{t(slateWords.endsEarlier(standing.counted))}.</p>}
    </>
  );
}

/** The hill prize, and the melds and Stöck of the round being played, which a tap corrects. */
function Remarks({ editor, index }: { editor: SchieberEditor; index: number }): VNode {
  const { entries, names, hill, standing } = editor;
  const { melds = [0, 0], stoeck } = (index < standing.counted && entries[index]) || {};
  const chip = (team: Team, what: string): VNode => (
    <button key={`${team} ${what}`} type="button" onClick={() => editor.correct(index)}>
      {t(labelled(itemAt(names, team), verbatim(what)))}
      <span class="visually-hidden">, {t(slateWords.correctRound(index + 1))}</span>
    </button>
  );
  return (
    <div class="slate-chips">
      {hill && <span>{t(hill)}</span>}
      {BOTH_TEAMS.filter((team) => melds[team] > 0).map((team) =>
        chip(team, `${t(words.meld)} ${melds[team]}`),
      )}
      {stoeck !== undefined && chip(stoeck, t(tallyNames.stoeck))}
    </div>
  );
}
