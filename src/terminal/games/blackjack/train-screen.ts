import { type Language, text } from '../../../core/text.ts';
import { trainer as activity } from '../../../games/blackjack/activities.ts';
import { casinoRulesText } from '../../../games/blackjack/casino/rules-text.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import { readCount } from '../../../games/blackjack/counting/systems.ts';
import { tagsText } from '../../../games/blackjack/counting/words.ts';
import {
  type Answer,
  type Question,
  shownCount,
  type Trainer,
} from '../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../games/blackjack/trainer/words.ts';
import { KEYS, tableName, tableText, totalName } from '../../../games/blackjack/words.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawRow } from '../../screen/cards.ts';
import { browse, isQuitKey } from '../../screen/display.ts';
import type { Page } from '../../screen/page.ts';
import { words } from '../../words.ts';
import { drawHand, keyAndName } from './table.ts';

export interface Training {
  readonly trainer: Trainer;
  readonly table: Table;
  /** How long each card of a run is shown, in milliseconds. */
  readonly pace: number;
  /** Whether the count is shown. */
  readonly count: boolean;
  readonly language: Language;
}

const countKey = text('count', 'compte', 'Count');
const startKey = text(
  'Enter shows the cards',
  'Entrée montre les cartes',
  'Enter zeigt die Karten',
);

/** What is on the screen beside the question. */
interface Shown {
  count: boolean;
  typed: string;
  /** The index of the run's current card: -1 before the first, and past the end after the last. */
  card: number;
  overlay: string[] | undefined;
}

function drawTray(canvas: Canvas, decks: number, discarded: number, language: Language): void {
  const deck = 4 * Math.floor(16 / decks);
  const filled = '█'.repeat(discarded * deck).padEnd(decks * deck, '░');
  canvas.centre(5, trainerWords.trayScale[language], ['dim']);
  for (const row of [7, 8]) canvas.centre(row, filled);
  canvas.centre(9, `${'─'.repeat(deck - 1)}┘`.repeat(decks), ['dim']);
}

function isFlashing(question: Question, { card }: Shown): boolean {
  return question.kind === 'cards' && card < question.cards.length;
}

function draw(canvas: Canvas, { trainer, table, language }: Training, shown: Shown): void {
  const { question } = trainer;
  canvas.centre(0, tableName(table, question.kind === 'hand' ? 3 : 1)[language], ['dim']);
  if (question.kind === 'hand') {
    const { hand, up, moves } = question;
    drawHand(canvas, 1, { name: tableText.dealer, total: totalName([up]), cards: [up] }, language);
    drawHand(canvas, 8, { name: tableText.you, total: totalName(hand), cards: hand }, language);
    canvas.centre(14, shownCount(question, shown.count)?.[language] ?? '', ['cyan']);
    canvas.centre(15, question.prompt[language], ['dim']);
    canvas.centre(16, moves.map((move) => keyAndName(move, language)).join('   '), ['bold']);
    return;
  }
  canvas.centre(3, question.name[language], ['bold', 'cyan']);
  if (question.kind === 'tray') drawTray(canvas, question.decks, question.discarded, language);
  else {
    // The cards alternate between left and right, so that two equal ones do not look like one.
    const middle = isFlashing(question, shown) && shown.card >= 0 ? 38 + 4 * (shown.card % 2) : 40;
    drawRow(canvas, [middle, 6], [question.cards[shown.card]], { language, room: 76 });
    if (shown.card < 0) {
      canvas.centre(12, tagsText(question.system)[language], ['dim']);
      canvas.centre(14, startKey[language], ['bold']);
    }
  }
  if (!isFlashing(question, shown)) {
    canvas.centre(14, `${question.prompt[language]} ${shown.typed}_`, ['bold']);
  }
}

export function trainOnScreen(training: Training): Promise<void> {
  const { trainer, table, pace, language } = training;
  const mayCount = 'optionalCount' in trainer.question;
  const shown: Shown = { count: training.count, typed: '', card: -1, overlay: undefined };
  let timer: NodeJS.Timeout | undefined;

  const page = (): Page => ({
    title: `Tapis · Blackjack · ${activity.title[language]}`,
    corner: '',
    draw: (canvas) => draw(canvas, training, shown),
    log: [trainerWords.score(trainer.progress)[language]],
    notice: trainer.last ? trainerWords.feedback(trainer.last)[language] : '',
    keys: [...(mayCount ? [['c', countKey] as const] : []), ['?', words.rules], ['q', words.quit]],
    overlay: shown.overlay,
    language,
  });

  function nextCard(redraw: () => void): void {
    shown.card++;
    if (isFlashing(trainer.question, shown)) timer = setTimeout(nextCard, pace, redraw);
    redraw();
  }

  function respond(given: Answer | undefined): void {
    if (given === undefined) return;
    trainer.answer(given);
    Object.assign(shown, { typed: '', card: -1 });
  }

  function press(key: string, leave: () => void, redraw: () => void): void {
    const { question } = trainer;
    if (shown.overlay && key !== 'ctrl-c') shown.overlay = undefined;
    else if (isQuitKey(key)) leave();
    else if (key === '?') shown.overlay = casinoRulesText(table).map((rule) => rule[language]);
    else if (key === 'c' && mayCount) shown.count = !shown.count;
    else if (question.kind === 'hand') respond(question.moves.find((move) => KEYS[move] === key));
    else if (isFlashing(question, shown)) {
      if (key === 'enter' && shown.card < 0) nextCard(redraw);
    } else if (key === 'enter') respond(readCount(shown.typed));
    else if (key === 'backspace') shown.typed = shown.typed.slice(0, -1);
    else if (/^[\d+.,-]$/.test(key) && shown.typed.length < 8) shown.typed += key;
  }

  return browse(page, press).finally(() => clearTimeout(timer));
}
