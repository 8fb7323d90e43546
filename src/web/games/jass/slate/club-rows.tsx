// The rows of a Coiffeur slate: their names, and the part of the set-up that changes them.

import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import { capitalised, printable, type Text, text, verbatim } from '../../../../core/text.ts';
import { rowName } from '../../../../games/jass/coiffeur/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { sheetWords } from '../coiffeur/sheet.tsx';
import { MultiplierSelect, Select } from './inputs.tsx';
import { type ClubRow, MAX_ROW_MULTIPLIER, MAX_ROWS, ROW_KINDS } from './scoring/coiffeur.ts';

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
};

export function clubRowName({ kind, name }: Omit<ClubRow, 'multiplier'>): Text {
  if (kind === 'other') return name?.trim() ? verbatim(printable(name.trim())) : words.other;
  return kind === 'misere' ? words.misere : rowName({ kind }, settings.value.pack);
}

/** "Hearts ×4". */
export function rowLabel(row: ClubRow): string {
  return `${t(capitalised(clubRowName(row)))} ×${row.multiplier}`;
}

interface ClubRowsProps {
  readonly rows: readonly ClubRow[];
  readonly onChange: (rows: readonly ClubRow[]) => void;
}

/** Rows come and go only at the end, so the rounds that are written stay in their rows. */
export function ClubRows({ rows, onChange }: ClubRowsProps): VNode {
  const highest = Math.max(...rows.map(({ multiplier }) => multiplier));
  const added: ClubRow = { kind: 'joker', multiplier: Math.min(highest + 1, MAX_ROW_MULTIPLIER) };
  return (
    <>
      {rows.map((row, index) => (
        <RowInputs
          key={index}
          label={`${t(sheetWords.row)} ${index + 1}`}
          row={row}
          onChange={(next) => onChange(rows.with(index, next))}
        />
      ))}
      <div class="dialog-buttons row">
        <Button
          label={words.add}
          onPress={rows.length < MAX_ROWS ? () => onChange([...rows, added]) : undefined}
        />
        <Button
          label={words.remove}
          onPress={rows.length > 1 ? () => onChange(rows.slice(0, -1)) : undefined}
        />
      </div>
      {rows.some(({ kind }) => kind === 'misere') && (
        <small class="soft">{t(words.misereRule)}</small>
      )}
    </>
  );
}

function RowInputs(props: { label: string; row: ClubRow; onChange(row: ClubRow): void }): VNode {
  const { label, row, onChange } = props;
  return (
    <div class="slate-club-row">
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
        of={label}
        max={MAX_ROW_MULTIPLIER}
        value={row.multiplier}
        onChange={(multiplier) => onChange({ ...row, multiplier })}
      />
    </div>
  );
}
