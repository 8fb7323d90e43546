import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import { flag } from '../../../../core/options.ts';
import { capitalised, printable, type Text, text, verbatim } from '../../../../core/text.ts';
import { fields, ROW_CHOICES } from '../../../../games/jass/coiffeur/options.ts';
import { rowName } from '../../../../games/jass/coiffeur/words.ts';
import { type Taken, whyNotTaken } from '../../../../games/jass/points.ts';
import { MAX_MULTIPLIER } from '../../../../games/jass/schieber/options.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { BOTH_TEAMS, otherTeam, type Team } from '../../../../games/jass/tricks.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices, FieldInputs } from '../../../ui/fields.tsx';
import { HouseRules, MultiplierSelect, type OptionsFormProps, Select } from '../options.tsx';
import { Signed } from '../score/contract.tsx';
import { RowTable } from '../score/score-table.tsx';
import { words as jassWords } from '../words.ts';
import { Cell, cardLines, FieldTable, Toggle, teamLine } from './controls.tsx';
import type { Editor, RoundFieldsProps, SlateForm } from './form.ts';
import { NumberPad, Pad, PadArea } from './pad.tsx';
import {
  basePoints,
  type ClubRow,
  type ClubSheet,
  type CoiffeurRound,
  indexOfRound,
  MAX_ROWS,
  pointsOf,
  ROW_KINDS,
  standardRows,
} from './scoring/coiffeur.ts';
import { slateWords } from './words.ts';

const words = {
  misere: text('misère', 'misère', 'Misère'),
  other: text('other', 'autre', 'andere'),
  name: text('Name of the row', 'Nom de la ligne', 'Name der Zeile'),
  add: text('Add a row', 'Ajouter une ligne', 'Zeile hinzufügen'),
  remove: text('Remove the last row', 'Retirer la dernière ligne', 'Letzte Zeile entfernen'),
  misereRule: text(
    'In Misère a team scores the points that its opponents take.',
    'À la misère, une équipe marque les points que font ses adversaires.',
    'Bei Misère schreibt ein Team die Punkte, die seine Gegner machen.',
  ),
  ownRows: (count: number): Text =>
    text(`Own rows: ${count}`, `Lignes maison : ${count}`, `Eigene Zeilen: ${count}`),
  tens: text(
    'Round to tens: 97 counts 10',
    'Arrondir aux dizaines : 97 compte 10',
    'Auf Zehner runden: 97 zählt 10',
  ),
};

function clubRowName({ kind, name }: Omit<ClubRow, 'multiplier'>): Text {
  if (kind === 'other') return name?.trim() ? verbatim(printable(name.trim())) : words.other;
  return kind === 'misere' ? words.misere : rowName({ kind }, settings.value.pack);
}

/** "Hearts ×4". */
function rowLabel({ rows }: ClubSheet, index: number): string {
  const row = itemAt(rows, index);
  return `${t(capitalised(clubRowName(row)))} ×${row.multiplier}`;
}

/** A team's box in a row, and the team that counts its tricks, which usually has fewer of them. */
interface Selection extends Pick<CoiffeurRound, 'team' | 'row'> {
  readonly counter: Team;
}

/** The score sheet. A tap on an empty box brings up the pad, and a tap on a score corrects it. */
function Board(editor: Editor<ClubSheet, CoiffeurRound>): VNode {
  const { options, entries, names, totals } = editor;
  const [picked, setPicked] = useState<Selection>();
  // Another tab, or an undo, may have filled the box meanwhile.
  const selected =
    picked && indexOfRound(entries, picked.team, picked.row) < 0 ? picked : undefined;

  function select(next?: Selection): void {
    editor.refuse();
    setPicked(next);
  }

  function cell(team: Team, row: number): VNode {
    const index = indexOfRound(entries, team, row);
    const round = entries[index];
    const open = <span class="visually-hidden">{t(jassWords.open)}</span>;
    return (
      <Cell
        label={`${t(itemAt(names, team))}, ${rowLabel(options, row)}`}
        pressed={selected?.team === team && selected.row === row}
        onPress={() => (round ? editor.correct(index) : select({ team, row, counter: team }))}
      >
        {round ? pointsOf(options, round) : open}
      </Cell>
    );
  }

  function pad({ team, row, counter }: Selection): VNode {
    const roundWith = (taken: Taken): CoiffeurRound => ({
      team,
      row,
      cards: { team: counter, taken },
    });
    const write = (taken: Taken): void =>
      void (editor.write(entries.length, roundWith(taken)) && select());
    function label(taken: number): Text {
      const [base, times] = [
        basePoints(options, roundWith(taken)),
        itemAt(options.rows, row).multiplier,
      ];
      return slateWords.write(whyNotTaken(taken) ? '' : `${base} × ${times} = ${base * times}`);
    }
    const prompt = (
      <>
        <strong>{rowLabel(options, row)}</strong>
        {t(slateWords.pointsOf(itemAt(names, counter)))}
      </>
    );
    const swap = (): void => select({ team, row, counter: otherTeam(counter) });
    return (
      <NumberPad
        key={`${team} ${row}`}
        {...{ editor, prompt, label, write }}
        onClose={() => select()}
      >
        <button type="button" class="button slate-match" onClick={() => write('match')}>
          {t(tallyNames.match)} <small class="truncate">{t(itemAt(names, counter))}</small>
        </button>
        <Toggle pressed={counter !== team} onPress={swap}>
          {t(slateWords.theOthers)}
        </Toggle>
      </NumberPad>
    );
  }

  const lines = options.rows.map((it, row) => ({
    label: <Signed kind={it.kind} name={clubRowName(it)} factor={it.multiplier} />,
    cells: BOTH_TEAMS.map((team) => cell(team, row)),
  }));
  return (
    <>
      <div class="slate-paper paper">
        <RowTable {...{ names, lines, totals }} />
      </div>
      <PadArea editor={editor}>
        {selected ? pad(selected) : <Pad editor={editor} prompt={t(slateWords.tapRow)} />}
      </PadArea>
    </>
  );
}

function RoundFields(props: RoundFieldsProps<ClubSheet, CoiffeurRound>): VNode {
  const { options, names, round, change } = props;
  const lines = [
    teamLine(slateWords.chosenBy, round.team, (team) => change({ team })),
    ...cardLines(round.cards, (cards) => change({ cards })),
  ];
  return (
    <>
      <Select
        label={t(jassWords.row)}
        values={[...options.rows.keys()]}
        nameOf={(row) => rowLabel(options, row)}
        value={round.row}
        onChange={(row) => change({ row })}
      />
      <FieldTable names={names} lines={lines} />
    </>
  );
}

function OptionsForm({ options, onChange }: OptionsFormProps<ClubSheet>): VNode {
  const { rows } = options;
  const setRows = (rows: ClubRow[]): void => onChange({ ...options, rows });
  const standard = ROW_CHOICES.map(([rows, label]) => ({ label, value: standardRows({ rows }) }));
  const own = { label: words.ownRows(rows.length), value: rows };
  const chosen = standard.find(({ value }) => JSON.stringify(value) === JSON.stringify(rows));
  const multiplier = Math.min(Math.max(...rows.map((row) => row.multiplier)) + 1, MAX_MULTIPLIER);
  // Rows are added and removed only at the end, so the rounds that are written stay in their rows.
  const add = (): void => setRows([...rows, { kind: 'joker', multiplier }]);
  const remove = (): void => setRows(rows.slice(0, -1));
  return (
    <>
      <Choices
        label={fields.rows.label}
        choices={chosen ? standard : [...standard, own]}
        value={(chosen ?? own).value}
        onChange={setRows}
      />
      <HouseRules>
        <FieldInputs
          fields={{ tens: flag(words.tens) }}
          values={options}
          onChange={(_, tens) => onChange({ ...options, tens: tens === true })}
        />
        {rows.map((row, index) => {
          const change = (next: ClubRow): void => setRows(rows.with(index, next));
          const label = `${t(jassWords.row)} ${index + 1}`;
          return <RowInputs key={index} label={label} row={row} onChange={change} />;
        })}
        <div class="dialog-buttons row">
          <Button label={words.add} onPress={rows.length < MAX_ROWS ? add : undefined} />
          <Button label={words.remove} onPress={rows.length > 1 ? remove : undefined} />
        </div>
        {rows.some(({ kind }) => kind === 'misere') && (
          <small class="soft">{t(words.misereRule)}</small>
        )}
      </HouseRules>
    </>
  );
}

function RowInputs(props: { label: string; row: ClubRow; onChange(row: ClubRow): void }): VNode {
  const { label, row, onChange } = props;
  return (
    <div class="slate-club-row row">
      <Select
        label={label}
        values={ROW_KINDS}
        nameOf={(kind) => t(capitalised(clubRowName({ kind })))}
        value={row.kind}
        onChange={(kind) => onChange({ kind, multiplier: row.multiplier })}
      />
      {row.kind === 'other' && (
        <input
          class="input"
          aria-label={`${label}, ${t(words.name)}`}
          placeholder={t(words.name)}
          maxLength={MAX_NAME_LENGTH}
          value={row.name ?? ''}
          onInput={({ currentTarget }) => onChange({ ...row, name: currentTarget.value })}
        />
      )}
      <MultiplierSelect
        label={label}
        value={row.multiplier}
        onChange={(multiplier) => onChange({ ...row, multiplier })}
      />
    </div>
  );
}

export const coiffeur: SlateForm<ClubSheet, CoiffeurRound> = { Board, RoundFields, OptionsForm };
