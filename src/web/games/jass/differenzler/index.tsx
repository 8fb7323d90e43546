import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { listed, type Text, text, verbatim } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/differenzler/description.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  type PastDifferenzlerRound,
  predictionOf,
} from '../../../../games/jass/differenzler/state.ts';
import { ruleOfThumb } from '../../../../games/jass/differenzler/steering.ts';
import { headings, moveName } from '../../../../games/jass/differenzler/words.ts';
import { contractName, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { plateName, tableWords } from '../../words.ts';
import { ContractName } from '../score/contract.tsx';
import { ScoreTable } from '../score/score-table.tsx';
import { Badge } from '../table/badge.tsx';
import { cardTable } from '../table/board.tsx';
import type { Form } from '../table/form.ts';
import { isOwnSeat, roundNumber, seatsAround, type TableScene } from '../table/scene.ts';
import { words } from '../words.ts';
import { PredictionChoices } from './prediction.tsx';
import { Difference, Standings } from './sheet.tsx';

type DifferenzlerScene = TableScene<DifferenzlerView>;

const own = {
  question: ({ en, fr, de }: Text): Text =>
    text(
      `Trumps are ${en}. Your prediction?`,
      `Atout ${fr}. Votre annonce ?`,
      `${de} ist Trumpf. Deine Ansage?`,
    ),
  trump: text('is trump', 'est atout', 'ist Trumpf'),
  exact: text('Spot on', 'Le compte est bon', 'Genau getroffen'),
  short: (points: number): Text => text(`${points} to go`, `Encore ${points}`, `Noch ${points}`),
  over: (points: number): Text =>
    text(`${points} too many`, `${points} de trop`, `${points} zu viel`),
  takenOf: text(
    'points taken, of those predicted',
    'points faits, sur ceux annoncés',
    'Punkte gemacht, von den angesagten',
  ),
  key: text(
    'Under each difference: points taken / predicted.',
    'Sous chaque différence : points faits / annoncés.',
    'Unter jeder Differenz: Punkte gemacht / angesagt.',
  ),
  type: text('Type a prediction', 'Taper une annonce', 'Ansage eintippen'),
};

const form: Form<DifferenzlerView, DifferenzlerMove> = {
  name: 'differenzler',
  memo: true,
  partners: false,
  moveName,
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
  badge(scene) {
    const {
      view: { round },
      seat,
    } = scene;
    if (!round.contract) return null;
    const prediction = isOwnSeat(scene) ? predictionOf(round, seat) : undefined;
    const note =
      prediction === undefined ? own.trump : progress(prediction - itemAt(round.taken, seat));
    return (
      <Badge note={note} urgent={prediction !== undefined}>
        <ContractName contract={round.contract} />
      </Badge>
    );
  },
  score(scene) {
    const { differences, options } = scene.view;
    const scores = seatsAround(scene).map(
      (seat) => [plateName(scene, seat), itemAt(differences, seat)] as const,
    );
    return (
      <Standings scores={scores} goal={words.roundOf(roundNumber(scene.view), options.rounds)} />
    );
  },
  sheet: (scene) => <Sheet {...scene} />,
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
  results: (scene, round) => <Results scene={scene} round={round} />,
  chosen: (_, { taken, predictions }, seat) => `${taken[seat]} / ${predictions[seat]}`,
  verdict(scene, winners) {
    const alone = isOwnSeat(scene) && winners.length === 1 && winners[0] === scene.seat;
    return alone
      ? tableWords.youWin
      : words.wonBy(listed(winners.map((seat) => itemAt(scene.names, seat))));
  },
};

export const webGame = cardTable(description, form, [['0–9', own.type]]);

function progress(lacking: number): Text {
  if (lacking === 0) return own.exact;
  return lacking > 0 ? own.short(lacking) : own.over(-lacking);
}

function Sheet(scene: DifferenzlerScene): VNode {
  const { history, differences } = scene.view;
  const seats = seatsAround(scene);
  return (
    <>
      <ScoreTable
        corner={t(roundName)}
        columns={seats.map((seat) => plateName(scene, seat))}
        lines={history.map((round, index) => ({
          label: index + 1,
          cells: seats.map((seat) => (
            <Difference
              key={seat}
              written={round.differences[seat]}
              taken={round.taken[seat]}
              prediction={round.predictions[seat]}
            />
          )),
        }))}
        sums={[{ label: t(words.total), cells: seats.map((seat) => total(differences, seat)) }]}
      />
      <p class="jass-footnote soft">{t(own.key)}</p>
    </>
  );
}

function total(differences: readonly number[], seat: Seat): VNode {
  return <span data-leads={lowestSeats(differences).includes(seat)}>{differences[seat]}</span>;
}

function Results({
  scene,
  round,
}: {
  scene: DifferenzlerScene;
  round: PastDifferenzlerRound;
}): VNode {
  const { prediction, taken } = headings;
  return (
    <div class="differenzler-results">
      <ScoreTable
        corner={<ContractName contract={round.contract} />}
        columns={[prediction, taken, verbatim('Diff.'), words.total]}
        lines={seatsAround(scene).map((seat) => ({
          label: <span class="truncate">{t(plateName(scene, seat))}</span>,
          cells: [
            round.predictions[seat],
            round.taken[seat],
            round.differences[seat],
            total(scene.view.differences, seat),
          ],
        }))}
        sums={[]}
      />
    </div>
  );
}
