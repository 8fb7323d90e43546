// Differenzler's scores: at a glance, in full, and after a round.

import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { text, verbatim } from '../../../../core/text.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import type {
  DifferenzlerView,
  PastDifferenzlerRound,
} from '../../../../games/jass/differenzler/state.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { roundNumber } from '../../../../games/jass/round.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { SlateFrame } from '../score/chalk-slate.tsx';
import { ContractName } from '../score/contract.tsx';
import { ScoreTable } from '../score/score-table.tsx';
import { seatsAround, type TableScene } from '../table/scene.ts';
import { words } from '../words.ts';
import './sheet.css';

const legend = text(
  'Under each difference are the points taken and the points predicted.',
  'Sous chaque différence figurent les points faits et les points annoncés.',
  'Unter jeder Differenz stehen die gemachten und die angesagten Punkte.',
);

/** One player's round: the difference, above the points taken and predicted. */
export function difference(written: unknown, taken: unknown, prediction: unknown): VNode {
  return (
    <span class="differenzler-cell">
      {`${written} `}
      <small class="soft">{`${taken}/${prediction}`}</small>
    </span>
  );
}

/** Everyone's total, with the lowest marked unless all are level. */
export function markedTotals(totals: readonly number[]): VNode[] {
  const leaders = lowestSeats(totals);
  return totals.map((total, seat) => (
    <span key={seat} data-leads={leaders.length < totals.length && leaders.includes(seat)}>
      {total}
    </span>
  ));
}

export function score(scene: TableScene<DifferenzlerView>): VNode {
  const { differences, options } = scene.view;
  const seats = seatsAround(scene);
  return (
    <SlateFrame
      scores={seats.map((seat) => [plateName(scene, seat), itemAt(differences, seat)])}
      goal={words.roundOf(roundNumber(scene.view), options.rounds)}
    >
      <span class="differenzler-standings stack">
        {seats.map((seat) => (
          <span key={seat} class="row spread">
            <span class="truncate">{t(plateName(scene, seat))}</span>
            {markedTotals(differences)[seat]}
          </span>
        ))}
      </span>
    </SlateFrame>
  );
}

export function scoreSheet(scene: TableScene<DifferenzlerView>): VNode {
  const [seats, totals] = [seatsAround(scene), markedTotals(scene.view.differences)];
  const lines = scene.view.history.map(({ differences, taken, predictions }, index) => ({
    label: index + 1,
    cells: seats.map((seat) => difference(differences[seat], taken[seat], predictions[seat])),
  }));
  const sums = [{ label: t(labels.total), cells: seats.map((seat) => totals[seat]) }];
  const columns = seats.map((seat) => plateName(scene, seat));
  return (
    <>
      <ScoreTable corner={t(roundName)} {...{ columns, lines, sums }} />
      <small class="soft">{t(legend)}</small>
    </>
  );
}

export function results(scene: TableScene<DifferenzlerView>, round: PastDifferenzlerRound): VNode {
  const columns = [
    round.predictions,
    round.taken,
    round.differences,
    markedTotals(scene.view.differences),
  ];
  return (
    <ScoreTable
      class="differenzler-results"
      corner={<ContractName contract={round.contract} />}
      columns={[headings.prediction, headings.taken, verbatim('Diff.'), labels.total]}
      lines={seatsAround(scene).map((seat) => ({
        label: t(plateName(scene, seat)),
        cells: columns.map((column) => column[seat]),
      }))}
    />
  );
}
