import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { fold, type Text, text } from '../../../core/text.ts';
import { isContract } from '../../../games/jass/contracts.ts';
import { roundIsOver } from '../../../games/jass/round.ts';
import { description } from '../../../games/jass/schieber/description.ts';
import { multiplier } from '../../../games/jass/schieber/options.ts';
import { jass, legalMoves, sameDeal } from '../../../games/jass/schieber/rules.ts';
import {
  declarer,
  type JassMatch,
  type JassMove,
  type JassView,
  seatToMove,
} from '../../../games/jass/schieber/state.ts';
import { meldName, moveName, PUSH, tallyNames } from '../../../games/jass/schieber/words.ts';
import type { Team } from '../../../games/jass/tricks.ts';
import { contractName, roundName } from '../../../games/jass/words.ts';
import { type Canvas, shorten } from '../../screen/canvas.ts';
import type { Choice, Dialogue, Extra, Screen, TerminalGameOf } from '../terminal-game.ts';
import { byNumber, cardLines, numbered, prompts, teamScores } from './dialogue.ts';
import { formIn } from './form.ts';
import {
  CARD_HELP,
  CHOSEN,
  cardChoices,
  cardCursor,
  contractLabel,
  drawFigure,
  drawHand,
  drawTrick,
  HIGHLIGHT,
  partnerNote,
  pause,
  roundNumber,
  type TableFrame,
  teamsFrom,
} from './table.ts';

type JassFrame = TableFrame<JassView, JassMove>;

const words = {
  meld: text('meld', 'annonce', 'Weis'),
  again: text('replay', 'rejouer', 'nochmals'),
  to: (target: number): Text => text(`to ${target}`, `en ${target}`, `bis ${target}`),
};

function drawCorners(canvas: Canvas, frame: JassFrame): void {
  const { view, names, language } = frame;
  const { options, round, scores } = view;
  for (const [row, [team, name]] of teamsFrom(frame.seat).entries()) {
    canvas.put(1, 1 + row, name[language]);
    canvas.right(12, 1 + row, `${scores[team]}`, ['bold']);
  }
  const goals = [
    ...(options.target ? [words.to(options.target)[language]] : []),
    ...(options.rounds ? [`${roundName[language]} ${roundNumber(view)}/${options.rounds}`] : []),
  ];
  for (const [row, goal] of goals.entries()) canvas.right(12, 3 + row, goal, ['dim']);
  if (!round.contract) return;
  canvas.right(79, 1, callLabel(round.contract, frame), HIGHLIGHT);
  canvas.right(79, 2, shorten(itemAt(names, declarer(round))[language], 20), ['dim']);
}

function callLabel(move: JassMove, frame: JassFrame): string {
  if (!isContract(move)) return PUSH[frame.language];
  const times = multiplier(frame.view.options, move);
  return contractLabel(move, frame) + (times > 1 ? ` ×${times}` : '');
}

function drawTable(canvas: Canvas, frame: JassFrame): void {
  const { view, language, pack } = frame;
  const { tricks, announced, melds } = view.round;
  drawTrick(canvas, frame, {
    toMove: seatToMove(view),
    note: (seat) =>
      partnerNote(seat, frame) +
      (tricks.length === 0 && announced[seat]
        ? ` (${words.meld[language]} ${announced[seat]})`
        : ''),
  });
  for (const [row, meld] of melds.slice(0, 3).entries()) {
    canvas.put(1, 7 + row, `${meldName(meld, pack)[language]} (${meld.points})`, ['dim']);
  }
}

function callChoices(moves: readonly JassMove[]): Choice<JassMove>[] {
  return moves.map((move, index) => ({ move, key: move === 'push' ? 'p' : `${index + 1}` }));
}

function drawCalls(canvas: Canvas, frame: JassFrame): void {
  for (const [index, { move, key }] of callChoices(frame.moves).entries()) {
    const chosen = move === frame.selected;
    const line = `${chosen ? '▸' : ' '} ${key} ${callLabel(move, frame)}`;
    canvas.put(30, 2 + index, line, chosen ? CHOSEN : []);
    drawFigure(canvas, [26, 2 + index], move, frame);
  }
}

function drawSummary(canvas: Canvas, { view, seat, language }: JassFrame): void {
  const { contract, tallies, points } = itemAt(view.history, view.history.length - 1);
  const times = multiplier(view.options, contract);
  const items = (['tricks', 'melds', 'stoeck', 'match'] as const).filter(
    (item) => item === 'tricks' || tallies.some((tally) => tally[item] > 0),
  );
  const total = `${roundName[language]} ${view.history.length}${times > 1 ? ` ×${times}` : ''}`;
  const rows: [string, (team: Team) => number][] = [
    ...items.map((item): [string, (team: Team) => number] => [
      tallyNames[item][language],
      (team) => tallies[team][item],
    ]),
    [total, (team) => points[team]],
  ];
  for (const [column, [team, name]] of teamsFrom(seat).entries()) {
    const end = 46 + 8 * column;
    canvas.right(end, 11, name[language], ['dim']);
    for (const [row, [label, value]] of rows.entries()) {
      const style = row === rows.length - 1 ? (['bold'] as const) : [];
      canvas.put(27, 12 + row, label, style);
      canvas.right(end, 12 + row, `${value(team)}`, style);
    }
  }
}

function screenIn(pack: Pack): Screen<JassView, JassMove> {
  return {
    draw(canvas, plain) {
      const frame = { ...plain, pack };
      const { view, moves } = frame;
      drawCorners(canvas, frame);
      if (view.phase === 'calling' && moves.length > 0) drawCalls(canvas, frame);
      else drawTable(canvas, frame);
      if (roundIsOver(view)) drawSummary(canvas, frame);
      else drawHand(canvas, frame);
    },
    choices: (view, moves) => (view.phase === 'playing' ? cardChoices(view) : callChoices(moves)),
    keys: () => CARD_HELP,
    cursor: cardCursor,
    pause(before, after) {
      const shown = after.round.melds.length > before.round.melds.length;
      return Math.max(pause(before, after), shown ? 3000 : 0);
    },
  };
}

function dialogueIn(pack: Pack): Dialogue<JassView, JassMove> {
  return {
    recap: teamScores,
    situation(scene, moves) {
      const { contract } = scene.view.round;
      return [
        ...cardLines(scene, contract && contractName(contract, pack), pack),
        numbered(moves.map((move) => moveName(move, pack)[scene.language])),
      ];
    },
    prompt: ({ view, language }) => (view.round.contract ? prompts.card : prompts.call)[language],
    read(answer, { view }) {
      if (answer === '') return undefined;
      if (fold(answer) === 'p') return 'push';
      return byNumber(answer, legalMoves(view)) ?? jass.parseMove(answer);
    },
  };
}

function practice(match: JassMatch): Extra[] {
  const round = match.state.history.length - 1;
  const open: Extra['open'] = async () => ({ practice: sameDeal(match, round) });
  return round < 0 ? [] : [{ key: 'd', label: words.again, open }];
}

export function inPack(pack: Pack): TerminalGameOf<'jass'> {
  const form = formIn(pack, description);
  return {
    ...form,
    dialogue: dialogueIn(pack),
    screen: screenIn(pack),
    extras: (match, language) => [
      ...(form.extras?.(match, language) ?? []),
      ...practice(match as JassMatch),
    ],
    remote: async (url, seconds) =>
      (await import('./jass-kit/client.ts')).remoteBotAt(url, seconds),
  };
}
