import type { Pack } from '../../../cards/pack.ts';
import { type Advice, adviceText, heldAgainst } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Match } from '../../../core/match.ts';
import { secureRandom } from '../../../core/random.ts';
import { labelled, type Text, text } from '../../../core/text.ts';
import { gameNamed } from '../../../games/catalog.ts';
import { reword } from '../../../games/jass/coach/coaching.ts';
import type { TableState, TableView } from '../../../games/jass/round.ts';
import { engines } from '../../../node/engines.ts';
import { listMoves } from '../../coach/hints.ts';
import { judgeMoves, printReviewJson } from '../../coach/review.ts';
import type { Extra, TerminalCoach, TerminalScene } from '../terminal-game.ts';
import { printRounds } from './after-round.ts';

/** What a good player in the seat to move would remember of the round. */
function memo(
  { game, state }: Match,
  { view, names, language }: TerminalScene<TableView>,
  pack: Pack,
): Extra {
  const open: Extra['open'] = async (signal) => {
    const coach = await engines.coach(gameNamed(game.name));
    const prompt = { moves: game.moves(state), random: secureRandom, signal };
    const facts = (await coach.recall?.(view, prompt, names)) ?? [];
    return {
      overlay: facts.map(([label, value]) => labelled(label, reword(value, pack))[language]),
    };
  };
  return { key: 'm', label: text('memo', 'mémo', 'Merken'), open };
}

/** The hints and the review of any form of Jass, with the cards named as in `pack`. */
export function jassCoach<State extends TableState, Move, View extends TableView>(
  pack: Pack,
  moveName: (move: Move, pack: Pack) => Text,
): TerminalCoach<State, Move, View> {
  const line = (advice: Advice<Move>): Text =>
    reword(adviceText(moveName(advice.move, pack), advice), pack);
  const reworded = (advice: Advice<Move>): Advice<Move> => ({
    ...advice,
    reason: advice.reason && reword(advice.reason, pack),
  });
  return {
    line,
    // Where the coach compares the moves, the hint sets the best one against the selected one.
    hint(ranking, language, selected) {
      const [best, others] = [itemAt(ranking, 0), ranking.slice(1)];
      if (!best.figure || others.some(({ rebuttal }) => !rebuttal)) {
        return listMoves(ranking.map(line), language);
      }
      const other = others.find(({ move }) => move === selected);
      const shown = other ? [other, heldAgainst(best, other)] : [best];
      return [best.figure.legend, ...shown.map(line)].map((it) => it[language]);
    },
    aids: (match, scene) => (scene.view.phase === 'playing' ? [memo(match, scene, pack)] : []),
    mistakeFinder: async (name) =>
      (await import('../../../games/jass/coach/mistakes.ts')).createMistakeFinder<Move>(name),
    async review(request) {
      if (!request.json) return printRounds({ ...request, pack, moveName });
      const reviewed = (await judgeMoves(request)).map((move) => ({
        ...move,
        played: reworded(move.played),
        best: reworded(move.best),
      }));
      printReviewJson(request, reviewed);
    },
  };
}
