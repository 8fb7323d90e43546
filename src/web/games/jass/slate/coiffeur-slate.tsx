import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { type Taken, whyNotTaken } from '../../../../games/jass/points.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { RowTable, sheetWords } from '../coiffeur/sheet.tsx';
import { Signed } from '../score/contract.tsx';
import { clubRowName, rowLabel } from './club-rows.tsx';
import { type Editor, Keypad, Pad, PadArea, Toggle } from './pad.tsx';
import { Cell, Paper } from './paper.tsx';
import {
  basePoints,
  type ClubSheet,
  type CoiffeurRound,
  indexOfRound,
  pointsOf,
} from './scoring/coiffeur.ts';
import { BOTH_TEAMS, otherTeam } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

type CoiffeurEditor = Editor<ClubSheet, CoiffeurRound>;

/** A team's place in a row. */
type Place = Pick<CoiffeurRound, 'team' | 'row'>;

/** The sheet. A tap on an open place brings up the pad, and a tap on a score corrects it. */
export function CoiffeurSlate(editor: CoiffeurEditor): VNode {
  const { options, entries, names, standing } = editor;
  const [picked, setPicked] = useState<Place>();
  // Another tab, or an undo, may have filled the place meanwhile.
  const place = picked && indexOfRound(entries, picked.team, picked.row) < 0 ? picked : undefined;

  function select(next?: Place): void {
    editor.refuse();
    setPicked(next);
  }

  function cell(team: Team, row: number): VNode {
    const index = indexOfRound(entries, team, row);
    const round = entries[index];
    return (
      <Cell
        label={`${t(itemAt(names, team))}, ${rowLabel(itemAt(options.rows, row))}`}
        selected={place?.team === team && place.row === row}
        onPress={() => (round ? editor.correct(index) : select({ team, row }))}
      >
        {round ? (
          pointsOf(options, round)
        ) : (
          <span class="visually-hidden">{t(sheetWords.open)}</span>
        )}
      </Cell>
    );
  }

  return (
    <>
      <Paper>
        <RowTable
          teams={BOTH_TEAMS.map((team) => ({ team, name: itemAt(names, team) }))}
          lines={options.rows.map((it, row) => ({
            label: <Signed kind={it.kind} name={clubRowName(it)} factor={it.multiplier} />,
            cells: BOTH_TEAMS.map((team) => cell(team, row)),
          }))}
          totals={standing.totals}
        />
      </Paper>
      <PadArea editor={editor}>
        {place ? (
          <RowPad
            key={`${place.team} ${place.row}`}
            {...{ editor, place }}
            onClose={() => select()}
          />
        ) : (
          <Pad editor={editor} question={t(slateWords.tapRow)} />
        )}
      </PadArea>
    </>
  );
}

interface RowPadProps {
  readonly editor: CoiffeurEditor;
  readonly place: Place;
  readonly onClose: () => void;
}

function RowPad({ editor, place, onClose }: RowPadProps): VNode {
  const { options, entries, names, refuse } = editor;
  const row = itemAt(options.rows, place.row);
  const [typed, setTyped] = useState('');
  // The team with fewer tricks counts them. Both the number and Match are that team's.
  const [counter, setCounter] = useState(place.team);
  const roundWith = (taken: Taken): CoiffeurRound => ({
    ...place,
    cards: { team: counter, taken },
  });
  const write = (taken: Taken): void =>
    void (editor.write(entries.length, roundWith(taken)) && onClose());
  const round = roundWith(Number(typed));
  const problem = typed === '' ? slateWords.typeFirst : whyNotTaken(Number(typed));
  const product = `${basePoints(options, round)} × ${row.multiplier} = ${pointsOf(options, round)}`;
  const question = (
    <>
      <strong>{rowLabel(row)}</strong>
      <br />
      {t(slateWords.pointsOf(itemAt(names, counter)))}
    </>
  );
  return (
    <Pad editor={editor} question={question} typed={typed} onClose={onClose}>
      <Keypad typed={typed} editor={editor} onType={setTyped}>
        <button type="button" class="button slate-match" onClick={() => write('match')}>
          {t(tallyNames.match)} <small class="truncate">{t(itemAt(names, counter))}</small>
        </button>
        <Toggle pressed={counter !== place.team} onPress={() => setCounter(otherTeam(counter))}>
          {t(slateWords.theOthers)}
        </Toggle>
      </Keypad>
      <Button
        look="primary"
        label={slateWords.write(problem ? '' : product)}
        onPress={() => (problem ? refuse(problem) : write(Number(typed)))}
      />
    </Pad>
  );
}
