import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { description } from '../../../games/jass/differenzler/description.ts';
import { differenzler, legalMoves } from '../../../games/jass/differenzler/rules.ts';
import { lowestSeats } from '../../../games/jass/differenzler/scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predict,
  predictedBy,
  seatToMove,
} from '../../../games/jass/differenzler/state.ts';
import { ruleOfThumb } from '../../../games/jass/differenzler/steering.ts';
import { headings, moveName } from '../../../games/jass/differenzler/words.ts';
import { ROUND_POINTS } from '../../../games/jass/points.ts';
import { roundIsOver } from '../../../games/jass/round.ts';
import { contractName, roundName } from '../../../games/jass/words.ts';
import { type Canvas, shorten } from '../../screen/canvas.ts';
import type { Dialogue, Screen, TerminalGameOf, TerminalScene } from '../terminal-game.ts';
import { byNumber, cardLines, numbered, prompts } from './dialogue.ts';
import { formIn } from './form.ts';
import {
  CARD_HELP,
  CHOSEN,
  cardChoices,
  cardCursor,
  contractLabel,
  drawHand,
  drawTrick,
  HIGHLIGHT,
  pause,
  roundNumber,
  type TableFrame,
} from './table.ts';

type DifferenzlerFrame = TableFrame<DifferenzlerView, DifferenzlerMove>;

const words = {
  yours: text('Your prediction', 'Votre annonce', 'Deine Ansage'),
  ask: text(
    `Your prediction (0 to ${ROUND_POINTS}): `,
    `Votre annonce (de 0 à ${ROUND_POINTS}) : `,
    `Deine Ansage (0 bis ${ROUND_POINTS}): `,
  ),
  trump: text('Trumps', 'Atout', 'Trumpf'),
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

function drawCorners(canvas: Canvas, frame: DifferenzlerFrame): void {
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
  for (const [seat, name] of names.entries())
    canvas.put(16, 12 + seat, shorten(name[language], 14));
  for (const [column, [heading, values]] of columns.entries()) {
    const end = 42 + 12 * column;
    canvas.right(end, 11, heading[language], ['dim']);
    for (const [seat, value] of values.entries()) {
      canvas.right(end, 12 + seat, `${value}`, values === differences ? ['bold'] : []);
    }
  }
}

const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, down: -10, up: 10 };

/** Digits spell a prediction, and start a new one where it would grow too large. */
function point(keys: readonly string[], selected: DifferenzlerMove): DifferenzlerMove | undefined {
  const points = predictedBy(selected);
  const [previous = '', key = ''] = [keys.at(-2), keys.at(-1)];
  if (points === undefined) return undefined;
  if (key === 'backspace') return predict(Math.floor(points / 10));
  const step = STEPS[key];
  if (step) return predict(Math.max(0, Math.min(ROUND_POINTS, points + step)));
  if (!/^\d$/.test(key)) return undefined;
  const longer = 10 * points + Number(key);
  const goesOn = /^(\d|backspace)$/.test(previous) && longer <= ROUND_POINTS;
  return predict(goesOn ? longer : Number(key));
}

function screenIn(pack: Pack): Screen<DifferenzlerView, DifferenzlerMove> {
  return {
    draw(canvas, plain) {
      const frame = { ...plain, pack };
      const { view, selected, language } = frame;
      const points = predictedBy(selected);
      drawCorners(canvas, frame);
      if (points === undefined) drawTrick(canvas, frame, { toMove: seatToMove(view) });
      else {
        canvas.centre(6, words.yours[language]);
        canvas.centre(8, `‹ ${points} ›`, CHOSEN);
      }
      if (roundIsOver(view)) drawResult(canvas, frame);
      else drawHand(canvas, frame);
    },
    choices: (view, moves) =>
      view.phase === 'playing' ? cardChoices(view) : moves.map((move) => ({ move })),
    keys: ({ phase }) =>
      phase === 'playing'
        ? CARD_HELP
        : [
            ['0-9', words.type],
            ['←→', verbatim('±1')],
            ['↑↓', verbatim('±10')],
            ['↵', words.predict],
          ],
    cursor(view, moves) {
      const { phase, hand, round } = view;
      const predicting = phase === 'predicting' && round.contract;
      return predicting ? predict(ruleOfThumb(hand, predicting)) : cardCursor(view, moves);
    },
    point,
    pause,
  };
}

function totals({ view, names, language }: TerminalScene<DifferenzlerView>): string[] {
  return names.map((name, seat) => {
    return labelled(name, verbatim(itemAt(view.differences, seat)))[language];
  });
}

function dialogueIn(pack: Pack): Dialogue<DifferenzlerView, DifferenzlerMove> {
  return {
    recap: totals,
    situation(scene, moves) {
      const { view, seat = 0, language } = scene;
      const { contract = 'spades', taken, predictions } = view.round;
      const trump = contractName(contract, pack);
      if (view.phase === 'predicting') {
        return [labelled(words.trump, trump)[language], ...cardLines(scene, undefined, pack)];
      }
      return [
        words.progress(itemAt(taken, seat), predictions[seat])[language],
        ...cardLines(scene, trump, pack),
        numbered(moves.map((move) => moveName(move, pack)[language])),
      ];
    },
    prompt: ({ view, language }) => (view.phase === 'playing' ? prompts.card : words.ask)[language],
    read(answer, { view }) {
      if (answer === '') return undefined;
      const card = view.phase === 'playing' ? byNumber(answer, legalMoves(view)) : undefined;
      return card ?? differenzler.parseMove(answer);
    },
  };
}

export function inPack(pack: Pack): TerminalGameOf<'differenzler'> {
  return {
    ...formIn(pack, description),
    dialogue: dialogueIn(pack),
    screen: screenIn(pack),
  };
}
