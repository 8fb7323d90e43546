import type { ComponentChildren, VNode } from 'preact';
import { type Text, text } from '../../../../core/text.ts';
import type { CoiffeurOptions } from '../../../../games/jass/coiffeur/options.ts';
import {
  pointsInRow,
  type Row,
  rowsOf,
  type Sheet,
  totalsOf,
} from '../../../../games/jass/coiffeur/sheet.ts';
import { rowName } from '../../../../games/jass/coiffeur/words.ts';
import { leadingTeam } from '../../../../games/jass/points.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { settings, t } from '../../../shell/settings.ts';
import { SlateFrame } from '../score/chalk-slate.tsx';
import { Sign, Signed } from '../score/contract.tsx';
import { type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import './sheet.css';

export const sheetWords = {
  row: text('Row', 'Ligne', 'Zeile'),
  open: text('open', 'libre', 'offen'),
  inPlay: text('in play', 'en jeu', 'im Spiel'),
  lead: text('Lead', 'Avance', 'Vorsprung'),
};

interface SheetProps {
  readonly options: CoiffeurOptions;
  readonly sheet: Sheet;
  /** From left to right. */
  readonly teams: readonly { readonly team: Team; readonly name: Text }[];
}

interface RowTableProps {
  readonly names: readonly Text[];
  readonly lines: readonly ScoreLine[];
  /** In the order of `names`. */
  readonly totals: readonly number[];
}

/** The rows of a score sheet above the totals, which show who leads and by how much. */
export function RowTable({ names, lines, totals }: RowTableProps): VNode {
  const cells = totals.map((total, column) => {
    const lead = total - Math.min(...totals);
    return (
      <span key={column} data-leads={lead > 0}>
        {lead > 0 && (
          <small>
            <span class="visually-hidden">{t(sheetWords.lead)}</span>+{lead}{' '}
          </small>
        )}
        {total}
      </span>
    );
  });
  const [corner, sums] = [t(sheetWords.row), [{ label: t(words.total), cells }]];
  return <ScoreTable class="coiffeur-sheet" columns={names} {...{ corner, lines, sums }} />;
}

/** The sheet of a game at the table. `cell` draws a team's place in a row. */
export function SheetTable(
  props: SheetProps & { cell(team: Team, row: Row, points: number | undefined): ComponentChildren },
): VNode {
  const { options, sheet, teams, cell } = props;
  const lines = rowsOf(options).map((row) => ({
    label: (
      <Signed kind={row.kind} name={rowName(row, settings.value.pack)} factor={row.multiplier} />
    ),
    cells: teams.map(({ team }) => cell(team, row, pointsInRow(sheet, team, row.multiplier))),
  }));
  return (
    <RowTable
      names={teams.map(({ name }) => name)}
      lines={lines}
      totals={teams.map(({ team }) => totalsOf(sheet)[team])}
    />
  );
}

/** The sheet at a glance: each team's total, above the signs of the rows that it has left. */
export function SheetGlance({ options, sheet, teams, goal }: SheetProps & { goal: Text }): VNode {
  const totals = totalsOf(sheet);
  return (
    <SlateFrame scores={teams.map(({ team, name }) => [name, totals[team]])} goal={goal}>
      <span class="slate-sides">
        {teams.map(({ team, name }) => (
          <span key={team} class="slate-side">
            <span class="slate-soft">{t(name)}</span>
            <span class="slate-score" data-leads={team === leadingTeam(totals)}>
              {totals[team]}
            </span>
            <span class="coiffeur-open" style={{ '--columns': options.rows / 2 }}>
              {rowsOf(options).map(({ kind, multiplier }) => (
                <span
                  key={multiplier}
                  data-filled={pointsInRow(sheet, team, multiplier) !== undefined}
                >
                  <Sign kind={kind} />
                </span>
              ))}
            </span>
          </span>
        ))}
      </span>
    </SlateFrame>
  );
}
