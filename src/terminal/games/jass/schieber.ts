import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { isContract } from '../../../games/jass/contracts.ts';
import { roundNumber } from '../../../games/jass/round.ts';
import { description } from '../../../games/jass/schieber/description.ts';
import { multiplier } from '../../../games/jass/schieber/options.ts';
import { legalMoves, singleRound } from '../../../games/jass/schieber/rules.ts';
import {
  declarer,
  type JassMove,
  type JassView,
  seatToMove,
} from '../../../games/jass/schieber/state.ts';
import { meldName, PUSH, scoredItems, tallyNames } from '../../../games/jass/schieber/words.ts';
import { labels, roundName } from '../../../games/jass/words.ts';
import { type Style, shorten } from '../../screen/canvas.ts';
import type { Extra, TerminalGameOf } from '../terminal-game.ts';
import { type Form, terminalGame } from './form.ts';
import {
  CHOSEN,
  contractLabel,
  drawColumn,
  drawFigure,
  HIGHLIGHT,
  type TableFrame,
  teamScores,
  teamsFrom,
} from './table.ts';

const words = {
  again: text('replay', 'rejouer', 'nochmals'),
  to: (target: number): Text => text(`to ${target}`, `en ${target}`, `bis ${target}`),
};

function callLabel(move: JassMove, frame: TableFrame<JassView>): string {
  if (!isContract(move)) return PUSH[frame.language];
  const times = multiplier(frame.view.options, move);
  return contractLabel(move, frame) + (times > 1 ? ` ×${times}` : '');
}

const form: Form<JassView, JassMove> = {
  legalMoves,
  seatToMove,
  pass: 'push',
  recap: teamScores,
  callChoices: (moves) =>
    moves.map((move, index) => ({ move, key: move === 'push' ? 'p' : `${index + 1}` })),
  needsReading: (before, after) => after.round.melds.length > before.round.melds.length,
  note: ({ round: { tricks, announced } }, seat) =>
    tricks.length === 0 && announced[seat]
      ? compose((it) => `${labels.meld[it]} ${announced[seat]}`)
      : undefined,

  drawScore(canvas, frame) {
    const { view, names, language, pack } = frame;
    const { options, round, scores } = view;
    for (const [row, [team, name]] of teamsFrom(frame.seat).entries()) {
      canvas.put(1, 1 + row, name[language]);
      canvas.right(12, 1 + row, `${scores[team]}`, ['bold']);
    }
    const goals = [
      ...(options.target ? [words.to(options.target)[language]] : []),
      ...(options.rounds ? [`${roundName[language]} ${roundNumber(view)}/${options.rounds}`] : []),
    ];
    drawColumn(canvas, [12, 3], goals, () => ['dim']);
    for (const [row, meld] of round.melds.slice(0, 3).entries()) {
      canvas.put(1, 7 + row, `${meldName(meld, pack)[language]} (${meld.points})`, ['dim']);
    }
    if (!round.contract) return;
    canvas.right(79, 1, callLabel(round.contract, frame), HIGHLIGHT);
    canvas.right(79, 2, shorten(itemAt(names, declarer(round))[language], 20), ['dim']);
  },

  drawCalls(canvas, frame) {
    for (const [index, { move, key }] of form.callChoices(frame.moves).entries()) {
      const chosen = move === frame.selected;
      const line = `${chosen ? '▸' : ' '} ${key} ${callLabel(move, frame)}`;
      canvas.put(30, 2 + index, line, chosen ? CHOSEN : []);
      drawFigure(canvas, [26, 2 + index], move, frame);
    }
  },

  drawResult(canvas, { view, seat, language }) {
    const { contract, tallies, points } = itemAt(view.history, view.history.length - 1);
    const [times, items] = [multiplier(view.options, contract), scoredItems(tallies)];
    const total = `${roundName[language]} ${view.history.length}${times > 1 ? ` ×${times}` : ''}`;
    const styleOf = (row: number): Style => (row === items.length ? ['bold'] : []);
    const headings = [...items.map((item) => tallyNames[item][language]), total];
    for (const [row, heading] of headings.entries())
      canvas.put(24, 12 + row, heading, styleOf(row));
    for (const [column, [team, name]] of teamsFrom(seat).entries()) {
      const cells = [...items.map((item) => tallies[team][item]), points[team]];
      canvas.right(46 + 8 * column, 11, name[language], ['dim']);
      drawColumn(canvas, [46 + 8 * column, 12], cells, styleOf);
    }
  },
};

export function inPack(pack: Pack): TerminalGameOf<'jass'> {
  const game = terminalGame(description, form, pack);
  return {
    ...game,
    extras(match, language) {
      const { options, history } = match.state;
      const last = history.at(-1);
      if (!last) return [];
      const open: Extra['open'] = async () => ({
        practice: singleRound(options, match.players, last),
      });
      return [...(game.extras?.(match, language) ?? []), { key: 'd', label: words.again, open }];
    },
    remote: async (url, seconds) =>
      (await import('./jass-kit/client.ts')).remoteBotAt(url, seconds),
  };
}
