import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { description } from '../../../games/jass/differenzler/description.ts';
import { legalMoves } from '../../../games/jass/differenzler/rules.ts';
import { lowestSeats, ruleOfThumb } from '../../../games/jass/differenzler/scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predict,
  predictedBy,
  seatToMove,
} from '../../../games/jass/differenzler/state.ts';
import { headings } from '../../../games/jass/differenzler/words.ts';
import { ROUND_POINTS } from '../../../games/jass/points.ts';
import { roundNumber } from '../../../games/jass/round.ts';
import { roundName } from '../../../games/jass/words.ts';
import { type Canvas, shorten } from '../../screen/canvas.ts';
import type { TerminalGameOf } from '../terminal-game.ts';
import { type Form, terminalGame } from './form.ts';
import { CHOSEN, contractLabel, drawColumn, HIGHLIGHT, type TableFrame } from './table.ts';

type DifferenzlerFrame = TableFrame<DifferenzlerView, DifferenzlerMove>;

const words = {
  yours: text('Your prediction', 'Votre annonce', 'Deine Ansage'),
  ask: text(
    `Your prediction (0 to ${ROUND_POINTS}): `,
    `Votre annonce (de 0 à ${ROUND_POINTS}) : `,
    `Deine Ansage (0 bis ${ROUND_POINTS}): `,
  ),
  totals: text('differences', 'différences', 'Differenzen'),
  type: text('type', 'taper', 'tippen'),
  predict: text('predict', 'annoncer', 'ansagen'),
  progress: (taken: number, said: unknown): Text =>
    text(
      `You have ${taken} of the ${said} points that you predicted.`,
      `Vous avez ${taken} des ${said} points annoncés.`,
      `Du hast ${taken} von ${said} angesagten Punkten.`,
    ),
};

/** "34/57": a seat's points so far, and its prediction as far as that is known. */
function progress({ round }: DifferenzlerView, seat: number): string {
  const said = round.predictions[seat];
  return said === null ? '' : `${round.taken[seat]}/${said === 'secret' ? '?' : said}`;
}

function drawScore(canvas: Canvas, frame: DifferenzlerFrame): void {
  const { view, names, language } = frame;
  const { options, round, differences, history } = view;
  const leaders = history.length > 0 ? lowestSeats(differences) : [];
  canvas.right(21, 0, headings.progress[language], ['dim']);
  canvas.put(23, 0, words.totals[language], ['dim']);
  for (const [seat, name] of names.entries()) {
    const own = seat === frame.seat;
    canvas.put(1, 1 + seat, shorten(name[language], 12), own ? ['bold'] : []);
    canvas.right(21, 1 + seat, progress(view, seat), own ? HIGHLIGHT : []);
    canvas.right(28, 1 + seat, `${differences[seat]}`, leaders.includes(seat) ? CHOSEN : ['bold']);
  }
  if (round.contract) canvas.right(79, 1, contractLabel(round.contract, frame), HIGHLIGHT);
  canvas.right(79, 2, `${roundName[language]} ${roundNumber(view)} / ${options.rounds}`, ['dim']);
}

function drawResult(canvas: Canvas, { view, names, language }: DifferenzlerFrame): void {
  const { predictions, taken, differences } = itemAt(view.history, view.history.length - 1);
  const columns = [
    [headings.prediction, predictions],
    [headings.taken, taken],
    [headings.difference, differences],
  ] as const;
  for (const [seat, name] of names.entries()) {
    canvas.put(16, 12 + seat, shorten(name[language], 14));
  }
  for (const [column, [heading, values]] of columns.entries()) {
    canvas.right(42 + 12 * column, 11, heading[language], ['dim']);
    drawColumn(canvas, [42 + 12 * column, 12], values, () => (column === 2 ? ['bold'] : []));
  }
}

const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, down: -10, up: 10 };

/** A digit is added to the prediction being typed, or starts a new one if it would be too large. */
function point(keys: readonly string[], selected: DifferenzlerMove): DifferenzlerMove | undefined {
  const points = predictedBy(selected) ?? 0;
  const [previous = '', key = ''] = [keys.at(-2), keys.at(-1)];
  if (key === 'backspace') return predict(Math.floor(points / 10));
  const step = STEPS[key];
  if (step) return predict(Math.max(0, Math.min(ROUND_POINTS, points + step)));
  if (!/^\d$/.test(key)) return undefined;
  const longer = 10 * points + Number(key);
  const goesOn = /^(\d|backspace)$/.test(previous) && longer <= ROUND_POINTS;
  return predict(goesOn ? longer : Number(key));
}

const form: Form<DifferenzlerView, DifferenzlerMove> = {
  legalMoves,
  seatToMove,
  drawScore,
  drawResult,
  drawCalls(canvas, { selected, language }) {
    canvas.centre(6, words.yours[language]);
    canvas.centre(8, `‹ ${predictedBy(selected)} ›`, CHOSEN);
  },
  point,
  suggestedCall: ({ hand, round }) => round.contract && predict(ruleOfThumb(hand, round.contract)),
  callChoices: (moves) => moves.map((move) => ({ move })),
  callKeys: [
    ['0-9', words.type],
    ['←→', verbatim('±1')],
    ['↑↓', verbatim('±10')],
    ['↵', words.predict],
  ],
  recap: ({ view, names, language }) =>
    view.differences.map((total, seat) => labelled(itemAt(names, seat), verbatim(total))[language]),
  context: ({ view: { phase, round }, seat = 0, language }) =>
    phase === 'playing'
      ? [words.progress(itemAt(round.taken, seat), round.predictions[seat])[language]]
      : [],
  // A number is the prediction itself.
  callLines: () => [],
  callPrompt: words.ask,
};

export function inPack(pack: Pack): TerminalGameOf<'differenzler'> {
  return terminalGame(description, form, pack);
}
