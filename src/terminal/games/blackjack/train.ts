import { longName } from '../../../cards/names.ts';
import { type Random, randomFrom } from '../../../core/random.ts';
import { type Language, text } from '../../../core/text.ts';
import { casinoRulesText } from '../../../games/blackjack/casino/rules-text.ts';
import type { Action } from '../../../games/blackjack/casino/state.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import { casinoWords, tableName, totalName } from '../../../games/blackjack/casino/words.ts';
import { strategyChart } from '../../../games/blackjack/odds/chart.ts';
import { words as simpleWords } from '../../../games/blackjack/simple/words.ts';
import type { Training } from '../../../games/blackjack/trainer.ts';
import {
  answer,
  countText,
  questionName,
  startTraining,
  trainerWords,
} from '../../../games/blackjack/trainer.ts';
import { KEYS } from '../../../games/blackjack/words.ts';
import type { Context } from '../../cli/command.ts';
import { ask } from '../../io/input.ts';
import { hasScreen, print } from '../../io/output.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawRow } from '../../screen/cards.ts';
import { browse, isQuitKey } from '../../screen/display.ts';
import { type Page, renderPage, rulesSheet } from '../../screen/page.ts';
import { words } from '../../words.ts';
import { moveNamed, promptFor } from './actions.ts';

interface TrainOptions extends Table {
  readonly count: boolean;
  readonly seed: number | undefined;
  readonly plain: boolean;
}

interface Lesson {
  training: Training;
  count: boolean;
  readonly random: Random;
  readonly language: Language;
}

const countKey = text('count', 'compte', 'Zählung');

function actionNamed(typed: string, { question }: Training): Action | undefined {
  return question.actions.find((action) => action === moveNamed(typed));
}

async function trainPlain(lesson: Lesson): Promise<void> {
  const { random, language } = lesson;
  for (;;) {
    const { question } = lesson.training;
    const [first, second, up] = [...question.hand, question.up].map((it) => longName(it)[language]);
    print(`${questionName(question)[language]} (${first}, ${second}; ${up})`);
    if (lesson.count) print(countText(lesson.training)[language]);
    let action: Action | undefined;
    while (!action) {
      const typed = await ask(promptFor(question.actions, language));
      if (['q', ...Object.values(words.quit)].includes(typed.toLowerCase())) return;
      action = actionNamed(typed, lesson.training);
    }
    lesson.training = answer(lesson.training, action, random);
    print(trainerWords.feedback({ question, given: action })[language]);
  }
}

function draw(canvas: Canvas, { training, count, language }: Lesson): void {
  const { hand, up, actions } = training.question;
  canvas.centre(0, tableName(training.chart.table, 3)[language], ['dim']);
  canvas.centre(1, casinoWords.dealer[language], ['bold']);
  drawRow(canvas, [40, 2], [up], { language, room: 76 });
  canvas.centre(8, `${simpleWords.you[language]} · ${totalName(hand)[language]}`, ['bold']);
  drawRow(canvas, [40, 9], hand, { language, room: 76 });
  if (count) canvas.centre(14, countText(training)[language], ['cyan']);
  const offers = actions.map((action) => `${KEYS[action]} ${casinoWords.moves[action][language]}`);
  canvas.centre(16, offers.join('   '), ['bold']);
}

function trainOnScreen(lesson: Lesson): Promise<void> {
  const { random, language } = lesson;
  let sheet: string[] | undefined;
  const page = ({ training } = lesson): Page => ({
    title: `Tapis · Blackjack · ${trainerWords.title[language]}`,
    corner: '',
    draw: (canvas) => draw(canvas, lesson),
    log: [trainerWords.score(training)[language]],
    notice: training.last ? trainerWords.feedback(training.last)[language] : '',
    keys: [
      ['c', countKey],
      ['?', words.rules],
      ['q', words.quit],
    ],
    sheet,
    language,
  });
  return browse(
    (size) => renderPage(page(), size),
    (key, leave) => {
      const action = lesson.training.question.actions.find((it) => KEYS[it] === key);
      if (sheet && key !== 'ctrl-c') sheet = undefined;
      else if (isQuitKey(key)) leave();
      else if (action) lesson.training = answer(lesson.training, action, random);
      else if (key === 'c') lesson.count = !lesson.count;
      else if (key === '?')
        sheet = rulesSheet(casinoRulesText(lesson.training.chart.table), language);
    },
  );
}

export async function run(options: TrainOptions, { language }: Context): Promise<void> {
  const random = randomFrom(options.seed);
  const training = startTraining(strategyChart(options), random);
  const lesson = { training, count: options.count, random, language };
  try {
    await (hasScreen() && !options.plain ? trainOnScreen(lesson) : trainPlain(lesson));
  } finally {
    // Also when the input ends, which is how a pipe leaves.
    print(trainerWords.score(lesson.training)[language]);
  }
}
