import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { capitalised } from '../../../../core/text.ts';
import type { CoiffeurOptions } from '../../../../games/jass/coiffeur/options.ts';
import { entryFor, type Row } from '../../../../games/jass/coiffeur/sheet.ts';
import { rowName } from '../../../../games/jass/coiffeur/words.ts';
import { splitPoints, type Taken, whyNotTaken } from '../../../../games/jass/points.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { SheetTable, sheetWords } from '../coiffeur/sheet.tsx';
import { type Editor, Keypad, Pad, ResultPad, Toggle } from './pad.tsx';
import { Cell, Paper } from './paper.tsx';
import { type FilledRow, sheetOf } from './scoring/coiffeur.ts';
import { BOTH_TEAMS } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

type CoiffeurEditor = Editor<CoiffeurOptions, FilledRow>;

interface Place {
  readonly team: Team;
  readonly row: Row;
}

/** The sheet. A tap on a place brings up the pad for it. */
export function CoiffeurSlate(editor: CoiffeurEditor): VNode {
  const { options, entries, names, result } = editor;
  const [place, setPlace] = useState<Place>();
  const teams = BOTH_TEAMS.map((team) => ({ team, name: itemAt(names, team) }));
  function select(next?: Place): void {
    editor.refuse();
    setPlace(next);
  }
  return (
    <>
      <Paper>
        <SheetTable
          {...{ options, teams }}
          sheet={sheetOf(entries)}
          cell={(team, row, points) => (
            <Cell
              label={`${t(itemAt(names, team))}, ${rowLabel(row)}`}
              selected={place?.team === team && place.row === row}
              onPress={() => select({ team, row })}
            >
              {points ?? <span class="visually-hidden">{t(sheetWords.open)}</span>}
            </Cell>
          )}
        />
      </Paper>
      {place ? (
        <RowPad
          key={`${place.team} ${place.row.multiplier}`}
          editor={editor}
          {...place}
          onClose={() => select()}
        />
      ) : result ? (
        <ResultPad editor={editor} result={result} />
      ) : (
        <Pad editor={editor} question={t(slateWords.tapRow)} />
      )}
    </>
  );
}

function rowLabel(row: Row): string {
  return `${t(capitalised(rowName(row, settings.value.pack)))} ×${row.multiplier}`;
}

function RowPad({
  editor,
  team,
  row,
  onClose,
}: Place & { editor: CoiffeurEditor; onClose(): void }): VNode {
  const { entries, names, refuse } = editor;
  const { multiplier } = row;
  const [typed, setTyped] = useState('');
  // Whoever has the fewer tricks counts, and that is often the other team.
  const [theirs, setTheirs] = useState(false);
  const others = entries.filter((it) => it.team !== team || it.multiplier !== multiplier);
  const counted = Number(typed);
  const problem = typed === '' ? slateWords.typeFirst : whyNotTaken(counted);
  const taken = splitPoints(0, counted)[theirs ? 1 : 0];
  const write = (taken: Taken): void =>
    void (editor.write([...others, { team, multiplier, taken }]) && onClose());
  const question = (
    <>
      <strong>{rowLabel(row)}</strong>
      <br />
      {t(slateWords.pointsOf(itemAt(names, theirs ? 1 - team : team)))}
    </>
  );
  return (
    <Pad editor={editor} question={question} typed={typed} onClose={onClose}>
      <Keypad typed={typed} editor={editor} onType={setTyped}>
        <Button label={tallyNames.match} onPress={() => write('match')} />
        <Toggle pressed={theirs} onPress={() => setTheirs(!theirs)}>
          {t(slateWords.theOthers)}
        </Toggle>
        {others.length < entries.length && (
          <Button label={slateWords.erase} onPress={() => editor.write(others) && onClose()} />
        )}
      </Keypad>
      <Button
        look="primary"
        label={slateWords.write(
          problem ? '' : `${taken} × ${multiplier} = ${entryFor(team, multiplier, taken).points}`,
        )}
        onPress={() => (problem ? refuse(problem) : write(taken))}
      />
    </Pad>
  );
}
