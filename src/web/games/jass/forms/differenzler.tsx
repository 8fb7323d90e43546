import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { type Text, text, verbatim } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/differenzler/description.ts';
import { ruleOfThumb } from '../../../../games/jass/differenzler/scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  type PastDifferenzlerRound,
  predictionOf,
} from '../../../../games/jass/differenzler/state.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { roundNumber } from '../../../../games/jass/round.ts';
import { contractName, labels, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { SlateFrame } from '../score/chalk-slate.tsx';
import { ContractName } from '../score/contract.tsx';
import { difference, markedTotals, ScoreTable } from '../score/score-table.tsx';
import { cardTable } from '../table/board.tsx';
import type { Form } from '../table/form.ts';
import { isOwnSeat, seatsAround, type TableScene } from '../table/scene.ts';
import { words } from '../words.ts';
import { PredictionChoices } from './prediction.tsx';
import './differenzler.css';

const own = {
  question: ({ en, fr, de }: Text): Text =>
    text(
      `Trumps are ${en}. Your prediction?`,
      `Atout ${fr}. Votre annonce ?`,
      `${de} ist Trumpf. Deine Ansage?`,
    ),
  exact: text('Spot on', 'Le compte est bon', 'Genau getroffen'),
  short: (points: number): Text => text(`${points} to go`, `Encore ${points}`, `Noch ${points}`),
  over: (points: number): Text =>
    text(`${points} too many`, `${points} de trop`, `${points} zu viel`),
  takenOf: text(
    'points taken, of those predicted',
    'points faits, sur ceux annoncés',
    'Punkte gemacht, von den angesagten',
  ),
  type: text('Type a prediction', 'Taper une annonce', 'Ansage eintippen'),
};

const form: Form<DifferenzlerView, DifferenzlerMove> = {
  keys: [['0–9', own.type]],
  callOf: ({ contract }) => contract && { contract },
  question: ({ round: { contract } }) =>
    contract ? own.question(contractName(contract, settings.value.pack)) : headings.prediction,
  choices: ({ hand, round: { contract } }, offer) =>
    contract && (
      <PredictionChoices
        offer={offer}
        deal={`${contract} ${hand}`}
        suggested={ruleOfThumb(hand, contract)}
      />
    ),
  note(scene) {
    const { round } = scene.view;
    const prediction = predictionOf(round, scene.seat);
    if (prediction === undefined || !isOwnSeat(scene)) return undefined;
    const lacking = prediction - itemAt(round.taken, scene.seat);
    if (lacking === 0) return own.exact;
    return lacking > 0 ? own.short(lacking) : own.over(-lacking);
  },
  score,
  scoreSheet,
  tally: ({ view: { round }, seat: viewer }, seat) =>
    round.predictions[seat] !== null && (
      <span title={t(own.takenOf)}>
        {round.taken[seat]} / {predictionOf(round, seat) ?? '?'}
        <span class="visually-hidden"> {t(own.takenOf)}</span>
        {seat === viewer && (
          <small class="soft" aria-hidden="true">
            {t(headings.progress)}
          </small>
        )}
      </span>
    ),
  answers({ options, round }) {
    if (!options.open) return undefined;
    const predictions = round.predictions.map((_, seat) => predictionOf(round, seat));
    return predictions.map((points) => (points === undefined ? undefined : verbatim(points)));
  },
  results,
  dealtNote: ({ taken, predictions }, seat) => `${taken[seat]} / ${predictions[seat]}`,
};

export const webGame = cardTable(description, form);

const legend = text(
  'Under each difference are the points taken and the points predicted.',
  'Sous chaque différence figurent les points faits et les points annoncés.',
  'Unter jeder Differenz stehen die gemachten und die angesagten Punkte.',
);

function score(scene: TableScene<DifferenzlerView>): VNode {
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

function scoreSheet(scene: TableScene<DifferenzlerView>): VNode {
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

function results(scene: TableScene<DifferenzlerView>, round: PastDifferenzlerRound): VNode {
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
