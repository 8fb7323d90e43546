// Finds a bot's simple tactical mistakes. The search only has to confirm them, so it can be tiny.

import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { type Text, text } from '../../../core/text.ts';
import type { Diagram, MistakeFinder } from '../../mistake-finder.ts';
import { COLOURS } from '../board.ts';
import { type Connect4Move, type Connect4State, colourToMove } from '../rules.ts';
import { createSolver } from '../solver/index.ts';
import { keepSolver } from '../solvers.ts';
import { winningColumns } from '../threats.ts';
import { colourNames } from '../words.ts';
import { adviseOn } from './coach.ts';
import type { IDEA_WORDS } from './idea-words.ts';
import { forkingColumns, ideaOf } from './ideas.ts';

/** Enough to find every win and loss within three discs. */
const NODES = 2000;
/** From this standing down, the coach calls a move bad. */
const HOPELESS = -0.4;

const words = {
  missedFour: text(
    'missed an immediate win',
    'a manqué une victoire immédiate',
    'hat einen sofortigen Sieg verpasst',
  ),
  openFour: text(
    "did not block the opponent's winning move",
    "n'a pas paré le coup gagnant de l'adversaire",
    'hat den Gewinnzug des Gegners nicht abgewehrt',
  ),
  under: text(
    "played under the opponent's winning cell",
    "a joué sous la case gagnante de l'adversaire",
    'hat unter das Gewinnfeld des Gegners gespielt',
  ),
  allowedFork: text(
    'allowed a double threat',
    'a permis une double menace',
    'hat eine Doppeldrohung zugelassen',
  ),
  missedFork: text(
    'missed a double threat of its own',
    'a manqué sa propre double menace',
    'hat eine eigene Doppeldrohung verpasst',
  ),
  plays: (name: Text, colour: Text): Text =>
    text(
      `${name.en} plays ${colour.en}.`,
      `${name.fr} joue ${colour.fr}.`,
      `${name.de} spielt ${colour.de}.`,
    ),
};

/** The coach's ideas that blame a move, by the kind of mistake that each counts as. */
const KINDS: Partial<Record<keyof typeof IDEA_WORDS, Text>> = {
  noBlock: words.openFour,
  under: words.under,
  allowsFork: words.allowedFork,
  ignoresFork: words.allowedFork,
  nearsFork: words.allowedFork,
};

/** What seems wrong with a move, before the search has said whether another was better. */
function suspicion(state: Connect4State, column: Connect4Move): Text | undefined {
  const colour = colourToMove(state);
  const wins = winningColumns(state.board, colour);
  if (wins.length > 0) return wins.includes(column) ? undefined : words.missedFour;
  const idea = ideaOf(state, column);
  const blamed = idea && KINDS[idea.kind];
  if (blamed) return blamed;
  const forks = forkingColumns(state.board, colour);
  return forks.length > 0 && !forks.includes(column) ? words.missedFork : undefined;
}

function diagram({ board, played }: Connect4State, seat: Seat, names: readonly Text[]): Diagram {
  const discs = played.map((column, index) => ({
    column,
    row: played.slice(0, index).filter((it) => it === column).length,
    seat: index % COLOURS.length,
  }));
  return {
    caption: words.plays(itemAt(names, seat), colourNames[itemAt(COLOURS, seat)]),
    board: { width: board.width, height: board.height, discs },
    piles: [],
  };
}

export function createMistakeFinder(): MistakeFinder<Connect4State, Connect4Move> {
  const solverFor = keepSolver((size) => createSolver({ ...size, tableMegabytes: 4 }));
  return {
    examines: 'losses',
    limit: 100,
    async judge(state, column, { signal }) {
      const kind = suspicion(state, column);
      if (!kind) return undefined;
      const advice = await adviseOn(solverFor(state.board), state, { nodes: NODES, signal });
      const [best, played] = [advice[0], advice.find(({ move }) => move === column)];
      if (!best || !played || played.value >= best.value) return undefined;
      if (kind === words.missedFork && played.standing === 1) return undefined;
      // The clearest example has few discs, and a better move that does not look lost too.
      const clarity = (best.standing > HOPELESS ? 1 : 0) + 1 / (1 + state.played.length);
      return { kind, played, best, clarity };
    },
    diagram,
  };
}
