import { suitOf } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import type { JassAdvice } from '../../../games/jass/coach/coach.ts';
import { figureOf } from '../../../games/jass/coach/words.ts';
import { isContract } from '../../../games/jass/contracts.ts';
import { multiplier } from '../../../games/jass/schieber/options.ts';
import {
  declarer,
  type JassMove,
  type JassView,
  seatToMove,
} from '../../../games/jass/schieber/state.ts';
import { callNames, meldName, tallyNames } from '../../../games/jass/schieber/words.ts';
import { SEATS, seatAfter, type Team, teamOf } from '../../../games/jass/tricks.ts';
import { CONTRACT_SYMBOLS, cardList, roundName } from '../../../games/jass/words.ts';
import { type Canvas, shorten } from '../../screen/canvas.ts';
import { CARD_WIDTH, drawCard } from '../../screen/cards.ts';
import { words as common } from '../../words.ts';
import type { Frame, Screen } from '../terminal-game.ts';

type JassFrame = Frame<JassView, JassMove>;

/** By place at the table, counter-clockwise from the viewer: where the card and the name go. */
const PLACES = [
  { card: [38, 6], name: [40, 9] },
  { card: [45, 4], name: [59, 5] },
  { card: [38, 2], name: [40, 1] },
  { card: [31, 4], name: [22, 5] },
] as const;

const BEST = ['bold', 'yellow'] as const;

const words = {
  us: text('Us', 'Nous', 'Wir'),
  them: text('Them', 'Eux', 'Ihr'),
  partner: text('partner', 'partenaire', 'Partner'),
  lastTrick: text('Last trick', 'Dernier pli', 'Letzter Stich'),
  to: (target: number): Text => text(`to ${target}`, `en ${target}`, `bis ${target}`),
};

function teams({ seat = 0 }: JassFrame): readonly [Team, Team] {
  return [teamOf(seat), teamOf(seatAfter(seat))];
}

function drawCorners(canvas: Canvas, frame: JassFrame): void {
  const { view, names, language } = frame;
  const { options, round, scores } = view;
  for (const [row, team] of teams(frame).entries()) {
    canvas.put(1, 1 + row, (row === 0 ? words.us : words.them)[language]);
    canvas.right(12, 1 + row, `${scores[team]}`, ['bold']);
  }
  const played = view.history.length + (seatToMove(view) === undefined ? 0 : 1);
  const goal = options.target
    ? words.to(options.target)[language]
    : `${played} / ${options.rounds}`;
  canvas.right(12, 3, goal, ['dim']);
  if (!round.contract) return;
  canvas.right(79, 1, callLabel(round.contract, frame), ['bold', 'yellow']);
  canvas.right(79, 2, shorten(itemAt(names, declarer(round))[language], 20), ['dim']);
}

function callLabel(move: JassMove, { view, language }: JassFrame): string {
  if (!isContract(move)) return callNames.push[language];
  const times = multiplier(view.options, move);
  return `${CONTRACT_SYMBOLS[move]} ${callNames[move][language]}${times > 1 ? ` ×${times}` : ''}`;
}

function drawTrick(canvas: Canvas, { view, seat: viewer = 0, names, language }: JassFrame): void {
  const { trick, tricks, announced, melds } = view.round;
  const last = tricks.at(-1);
  // A finished trick stays on the table until the next lead.
  const shown = trick.cards.length === 0 && last ? last : trick;
  for (const [
    place,
    {
      card: at,
      name: [x, y],
    },
  ] of PLACES.entries()) {
    const seat = seatAfter(viewer, place);
    const card = shown.cards[(seat - shown.leader + SEATS) % SEATS];
    const faded = shown === last && seat !== last.winner;
    if (card) drawCard(canvas, at, card, { language, small: true, faded });
    const role = place === 2 ? `, ${words.partner[language]}` : '';
    const name = shorten(itemAt(names, seat)[language], 14) + role;
    const points = tricks.length === 0 && announced[seat] ? ` (${announced[seat]})` : '';
    const active = seatToMove(view) === seat;
    canvas.centre(y, `${active ? '▸' : ''}${name}${points}`, active ? ['bold', 'green'] : [], x);
  }
  if (last && shown !== last) {
    canvas.right(79, 7, words.lastTrick[language], ['dim']);
    canvas.right(79, 8, cardList(last.cards, language), ['dim']);
  }
  for (const [row, meld] of melds.slice(0, 3).entries()) {
    canvas.put(1, 7 + row, `${meldName(meld)[language]} (${meld.points})`, ['dim']);
  }
}

/** After a hint: the lead that a move promises or, near the target, its chance to win the game. */
function drawFigure(canvas: Canvas, x: number, y: number, move: JassMove, frame: JassFrame): void {
  const ranking = (frame.advice ?? []) as readonly JassAdvice[];
  const advice = ranking.find((it) => it.move === move);
  if (advice) canvas.centre(y, figureOf(advice), advice === ranking[0] ? BEST : ['bold'], x);
}

function drawCalls(canvas: Canvas, frame: JassFrame): void {
  for (const [index, { move, key }] of screen.choices(frame.view, frame.moves).entries()) {
    const chosen = move === frame.selected;
    canvas.put(
      30,
      2 + index,
      `${chosen ? '▸' : ' '} ${key} ${callLabel(move, frame)}`,
      chosen ? ['bold', 'green'] : [],
    );
    drawFigure(canvas, 26, 2 + index, move, frame);
  }
}

function drawSummary(canvas: Canvas, frame: JassFrame): void {
  const { view, language } = frame;
  const { tallies, points } = itemAt(view.history, view.history.length - 1);
  const items = (['tricks', 'melds', 'stoeck', 'match'] as const).filter(
    (item) => item === 'tricks' || tallies.some((tally) => tally[item] > 0),
  );
  const rows: [string, (team: Team) => number][] = [
    ...items.map((item): [string, (team: Team) => number] => [
      tallyNames[item][language],
      (team) => tallies[team][item],
    ]),
    [`${roundName[language]} ${view.history.length}`, (team) => points[team]],
  ];
  for (const [column, team] of teams(frame).entries()) {
    const end = 46 + 8 * column;
    canvas.right(end, 11, (column === 0 ? words.us : words.them)[language], ['dim']);
    for (const [row, [label, value]] of rows.entries()) {
      const style = row === rows.length - 1 ? (['bold'] as const) : [];
      canvas.put(27, 12 + row, label, style);
      canvas.right(end, 12 + row, `${value(team)}`, style);
    }
  }
}

function drawHand(canvas: Canvas, frame: JassFrame): void {
  const { view, moves, selected, language } = frame;
  const choosing = moves.length > 0 && view.phase === 'playing';
  const left = 40 - (view.hand.length * (CARD_WIDTH + 1)) / 2 + 1;
  for (const [index, card] of view.hand.entries()) {
    const x = left + index * (CARD_WIDTH + 1);
    const legal = moves.includes(card);
    const y = card === selected ? 10 : 11;
    drawCard(canvas, [x, y], card, {
      language,
      faded: choosing && !legal,
    });
    if (legal) canvas.put(x + 3, 16, `${index + 1}`, ['bold', 'green']);
    drawFigure(canvas, x + 4, y + 4, card, frame);
  }
}

export const screen: Screen<JassView, JassMove> = {
  draw(canvas, frame) {
    const { view, moves } = frame;
    drawCorners(canvas, frame);
    if (view.phase === 'calling' && moves.length > 0) drawCalls(canvas, frame);
    else drawTrick(canvas, frame);
    if (seatToMove(view) === undefined && view.history.length > 0) drawSummary(canvas, frame);
    else drawHand(canvas, frame);
  },
  choices: (view, moves) =>
    (view.phase === 'playing' ? view.hand : moves).map((move, index) => ({
      move,
      key: move === 'push' ? 'p' : `${index + 1}`,
    })),
  keys: () => [
    ['←→', common.choose],
    ['↵', common.play],
  ],
  // On the suit that was led, so that an idle Enter does not waste a trump.
  cursor({ hand, round }, moves) {
    const [lead] = round.trick.cards;
    return hand.find((card) => lead && suitOf(card) === suitOf(lead)) ?? moves[0];
  },
  pause(before, after) {
    if (after.history.length > before.history.length) return Infinity;
    if (after.round.melds.length > before.round.melds.length) return 3000;
    return after.round.tricks.length > before.round.tricks.length ? 1400 : 700;
  },
};
