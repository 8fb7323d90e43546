import { itemAt } from '../../../../core/errors.ts';
import { type Text, text, verbatim } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/differenzler/description.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predictionOf,
} from '../../../../games/jass/differenzler/state.ts';
import { ruleOfThumb } from '../../../../games/jass/differenzler/steering.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { contractName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { cardTable } from '../table/board.tsx';
import type { Form } from '../table/form.ts';
import { isOwnSeat } from '../table/scene.ts';
import { PredictionChoices } from './prediction.tsx';
import { results, score, scoreSheet } from './sheet.tsx';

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
  memoGame: 'differenzler',
  partners: false,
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
