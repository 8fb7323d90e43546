// Coiffeur's score sheet, at a glance and in full.

import type { VNode } from 'preact';
import { type Text, text } from '../../../../core/text.ts';
import { pointsInRow, rowsOf } from '../../../../games/jass/coiffeur/sheet.ts';
import type { CoiffeurView } from '../../../../games/jass/coiffeur/state.ts';
import { rowName } from '../../../../games/jass/coiffeur/words.ts';
import { leadingTeam } from '../../../../games/jass/points.ts';
import { roundNumber } from '../../../../games/jass/round.ts';
import { type Team, teamOf } from '../../../../games/jass/tricks.ts';
import { labels } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { TeamSlate } from '../score/chalk-slate.tsx';
import { Sign, Signed } from '../score/contract.tsx';
import { type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { type TableScene, teamLine, teamNames, teamsOf } from '../table/scene.ts';
import { words } from '../words.ts';
import './sheet.css';

export const sheetWords = {
  row: text('Row', 'Ligne', 'Zeile'),
  open: text('open', 'libre', 'offen'),
  inPlay: text('in play', 'en jeu', 'im Spiel'),
  lead: text('Lead', 'Avance', 'Vorsprung'),
};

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
  const [corner, sums] = [t(sheetWords.row), [{ label: t(labels.total), cells }]];
  return <ScoreTable class="coiffeur-sheet" columns={names} {...{ corner, lines, sums }} />;
}

export function scoreSheet(scene: TableScene<CoiffeurView>): VNode {
  const { options, sheet, scores, round } = scene.view;
  const playing = round.declarer === undefined ? undefined : teamOf(round.declarer);
  function unfilled(team: Team, multiplier: number): VNode {
    const inPlay = team === playing && multiplier === round.multiplier;
    return inPlay ? (
      <strong>{t(sheetWords.inPlay)}</strong>
    ) : (
      <small class="soft">{t(sheetWords.open)}</small>
    );
  }
  const lines = rowsOf(options).map(({ kind, multiplier }) =>
    teamLine(
      scene,
      <Signed kind={kind} name={rowName({ kind }, settings.value.pack)} factor={multiplier} />,
      (team) => pointsInRow(sheet, team, multiplier) ?? unfilled(team, multiplier),
    ),
  );
  const totals = teamsOf(scene).map(({ team }) => scores[team]);
  return <RowTable names={teamNames(scene)} lines={lines} totals={totals} />;
}

/** Each team's total, above the signs of the rows that it has left. */
export function score(scene: TableScene<CoiffeurView>): VNode {
  const { options, sheet, scores } = scene.view;
  const sides = teamsOf(scene).map(({ team, name }) => ({
    name,
    total: scores[team],
    leads: team === leadingTeam(scores),
    marks: (
      <span class="coiffeur-open" style={{ '--columns': options.rows / 2 }}>
        {rowsOf(options).map(({ kind, multiplier }) => (
          <span key={multiplier} data-filled={pointsInRow(sheet, team, multiplier) !== undefined}>
            <Sign kind={kind} />
          </span>
        ))}
      </span>
    ),
  }));
  return (
    <TeamSlate sides={sides} goal={words.roundOf(roundNumber(scene.view), 2 * options.rows)} />
  );
}
