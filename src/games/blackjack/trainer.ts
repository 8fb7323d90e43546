import type { Card } from '../../cards/card.ts';
import { type Pile, without } from '../../cards/pile.ts';
import { itemAt } from '../../core/errors.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import { compose, type Text, text } from '../../core/text.ts';
import { allowedActions } from './casino/actions.ts';
import { shapeOf } from './casino/hand.ts';
import type { Action } from './casino/state.ts';
import { cardsBehindCut, fullShoe, penetrationField } from './casino/table.ts';
import { casinoWords, totalName } from './casino/words.ts';
import { countAfter, HI_LO } from './counting/systems.ts';
import { countText as countLine } from './counting/words.ts';
import { type Chart, type ChartRow, chartAction } from './odds/chart.ts';
import { VALUES } from './odds/shoe.ts';
import { against, rowLabel } from './odds/words.ts';
import { points } from './score.ts';

/** One cell of the chart, as cards. */
export interface Question {
  readonly row: ChartRow;
  readonly hand: Pile;
  readonly up: Card;
  readonly actions: readonly Action[];
  readonly answer: Action;
}

/** A missed cell, which comes back until it has been answered twice in a row. */
interface Missed {
  readonly row: ChartRow;
  readonly up: number;
  readonly streak: number;
  /** It comes back once this many questions have been answered. */
  readonly due: number;
}

export interface Training {
  readonly chart: Chart;
  readonly question: Question;
  /** The cards come from one shoe, so that they can be counted. These are out of it. */
  readonly seen: Pile;
  readonly missed: readonly Missed[];
  readonly asked: number;
  readonly right: number;
  readonly last: { readonly question: Question; readonly given: Action } | undefined;
}

/** How many other questions come before a missed one returns, and before it returns again. */
const GAPS = [2, 7];

/** Nobody needs a drill to draw to 7 or stand on 19, and two rows hold only a pair. */
function isWorthAsking({ kind, value }: ChartRow): boolean {
  return kind === 'pair' || (kind === 'soft' ? value > 12 : value >= 8 && value <= 17);
}

function valuesFor({ kind, value }: ChartRow, random: Random): readonly number[] {
  if (kind === 'pair') return [value, value];
  if (kind === 'soft') return [1, value - 11];
  const lows = VALUES.filter((low) => low > 1 && low < value - low && value - low <= 10);
  const low = pick(lows, random);
  return [low, value - low];
}

function takeCards(shoe: Pile, values: readonly number[]): Pile | undefined {
  const left = [...shoe];
  const taken = values.flatMap((value) => {
    const place = left.findIndex((card) => points(card) === value);
    return place < 0 ? [] : left.splice(place, 1);
  });
  return taken.length === values.length ? taken : undefined;
}

function ask(training: Omit<Training, 'question'>, random: Random): Training {
  const { chart, missed, asked, seen } = training;
  const { decks } = chart.table;
  const fresh = { row: pick(chart.rows.filter(isWorthAsking), random), up: pick(VALUES, random) };
  const { row, up } = missed.find(({ due }) => due <= asked) ?? fresh;
  const shoe = shuffle(without(fullShoe(decks), seen), random);
  const cards = takeCards(shoe, [...shuffle(valuesFor(row, random), random), up]);
  if (!cards || shoe.length <= cardsBehindCut(decks, penetrationField.default)) {
    return ask({ ...training, seen: [] }, random);
  }
  const hand = cards.slice(0, 2);
  const actions = allowedActions(shapeOf(hand.map(points)), chart.table);
  const answer = chartAction(chart, shapeOf(hand.map(points)), up, actions);
  const question = { row, hand, up: itemAt(cards, 2), actions, answer };
  return { ...training, question, seen: [...seen, ...cards] };
}

export function startTraining(chart: Chart, random: Random): Training {
  return ask({ chart, seen: [], missed: [], asked: 0, right: 0, last: undefined }, random);
}

/** Marks an answer and deals the next question. */
export function answer(training: Training, given: Action, random: Random): Training {
  const { question } = training;
  const [row, up, asked] = [question.row, points(question.up), training.asked + 1];
  const isRight = given === question.answer;
  const earlier = training.missed.find((it) => it.row === row && it.up === up);
  const missed = training.missed.filter((it) => it !== earlier);
  const streak = isRight ? (earlier?.streak ?? GAPS.length) + 1 : 0;
  const gap = GAPS[streak];
  if (gap !== undefined) missed.push({ row, up, streak, due: asked + gap });
  const right = training.right + Number(isRight);
  return ask({ ...training, missed, asked, right, last: { question, given } }, random);
}

export function questionName({ row, hand, up }: Question): Text {
  return against(row.kind === 'pair' ? compose(() => rowLabel(row)) : totalName(hand), points(up));
}

/** The count with the question's cards in it, and word of a shuffle, which starts it again. */
export function countText({ seen, chart, question }: Training): Text {
  const count = countLine(HI_LO, countAfter(HI_LO, seen, chart.table.decks));
  if (seen.length > question.hand.length + 1) return count;
  return compose((language) => `${count[language]} (${trainerWords.shuffled[language]})`);
}

export const trainerWords = {
  title: text('Trainer', 'Entraînement', 'Training'),
  whatNow: text('What does the chart say?', 'Que dit le tableau ?', 'Was sagt die Tabelle?'),
  shuffled: text('new shoe', 'nouveau sabot', 'neuer Schlitten'),
  score: ({ right, asked, missed }: Training): Text =>
    text(
      `Right: ${right} of ${asked} · To go over: ${missed.length}`,
      `Bonnes réponses : ${right} sur ${asked} · À revoir : ${missed.length}`,
      `Richtig: ${right} von ${asked} · Zu wiederholen: ${missed.length}`,
    ),
  feedback({ question, given }: NonNullable<Training['last']>): Text {
    const { en, fr, de } = questionName(question);
    const move = compose((language) => casinoWords.moves[question.answer][language].toLowerCase());
    return given === question.answer
      ? text(
          `Right. On ${en}: ${move.en}.`,
          `Juste. À ${fr} : ${move.fr}.`,
          `Richtig. Bei ${de}: ${move.de}.`,
        )
      : text(
          `No. On ${en}: ${move.en}.`,
          `Non. À ${fr} : ${move.fr}.`,
          `Falsch. Bei ${de}: ${move.de}.`,
        );
  },
};
