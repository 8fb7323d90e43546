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
import { type Desk, Keypad, Pad, ResultPad, Toggle } from './pad.tsx';
import { Cell, Paper } from './paper.tsx';
import { type FilledRow, sheetOf } from './scoring/coiffeur.ts';
import { slateWords } from './words.ts';

type CoiffeurDesk = Desk<CoiffeurOptions, FilledRow>;

interface Place {
  readonly team: Team;
  readonly row: Row;
}

/** The sheet. A tap on a place brings up the pad for it. */
export function CoiffeurSlate(desk: CoiffeurDesk): VNode {
  const { options, entries, names, result } = desk;
  const [place, setPlace] = useState<Place>();
  const teams = ([0, 1] as const).map((team) => ({ team, name: itemAt(names, team) }));
  function select(next?: Place): void {
    desk.refuse();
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
          desk={desk}
          {...place}
          onClose={() => select()}
        />
      ) : result ? (
        <ResultPad desk={desk} result={result} />
      ) : (
        <Pad desk={desk} question={t(slateWords.tapRow)} />
      )}
    </>
  );
}

function rowLabel(row: Row): string {
  return `${t(capitalised(rowName(row, settings.value.pack)))} ×${row.multiplier}`;
}

function RowPad({
  desk,
  team,
  row,
  onClose,
}: Place & { desk: CoiffeurDesk; onClose(): void }): VNode {
  const { entries, names, refuse } = desk;
  const { multiplier } = row;
  const [typed, setTyped] = useState('');
  // Whoever has the fewer tricks counts, and that is often the other team.
  const [theirs, setTheirs] = useState(false);
  const others = entries.filter((it) => it.team !== team || it.multiplier !== multiplier);
  const counted = Number(typed);
  const problem = typed === '' ? slateWords.typeFirst : whyNotTaken(counted);
  const taken = splitPoints(0, counted)[theirs ? 1 : 0];
  const write = (taken: Taken): void =>
    void (desk.write([...others, { team, multiplier, taken }]) && onClose());
  const question = (
    <>
      <strong>{rowLabel(row)}</strong>
      <br />
      {t(itemAt(names, team))}
    </>
  );
  return (
    <Pad desk={desk} question={question} typed={typed} onClose={onClose}>
      <Keypad typed={typed} desk={desk} onType={setTyped}>
        <Button label={tallyNames.match} onPress={() => write('match')} />
        <Toggle pressed={theirs} onPress={() => setTheirs(!theirs)}>
          {t(slateWords.theOthers)}
        </Toggle>
        {others.length < entries.length && (
          <Button label={slateWords.erase} onPress={() => desk.write(others) && onClose()} />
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
