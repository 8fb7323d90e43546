import type {
  BlackjackMatch,
  BlackjackMove,
  BlackjackState,
  BlackjackView,
} from '../../../games/blackjack/rules.ts';
import { moveName } from '../../../games/blackjack/words.ts';
import { adviceLine, listMoves } from '../../coach/hints.ts';
import { judgeMoves, printReview } from '../../coach/review.ts';
import type { TerminalCoach } from '../terminal-game.ts';

const line = adviceLine(moveName);

export const coach: TerminalCoach<BlackjackState, BlackjackMove, BlackjackView> = {
  line,
  hint: (ranking, language) => listMoves(ranking.map(line), language),
  aids: () => [],
  mistakeFinder: async () => (await import('../../../games/blackjack/mistakes.ts')).mistakeFinder,
  async review(request) {
    // This loads the odds, which a game without hints never needs.
    const { reckon, reckoningFacts } = await import('../../../games/blackjack/reckoning.ts');
    const reviewed = await judgeMoves(request, coach.line);
    const reckoning = reckon(request.match as BlackjackMatch, reviewed);
    printReview(request, reviewed, line, { json: reckoning, facts: reckoningFacts(reckoning) });
  },
};
