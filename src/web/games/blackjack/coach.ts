import { costliestFirst } from '../../../core/coach.ts';
import { sum } from '../../../core/statistics.ts';
import { casinoWords } from '../../../games/blackjack/casino/words.ts';
import type { BlackjackMove, BlackjackView } from '../../../games/blackjack/rules.ts';
import type * as tasks from '../../../games/blackjack/tasks.ts';
import { moveName } from '../../../games/blackjack/words.ts';
import { standardCoach, type WebCoach } from '../../coach/web-coach.ts';
import { tasksOf } from '../../worker/client.ts';

export const coach: WebCoach<BlackjackMove, BlackjackView> = {
  ...standardCoach(moveName),
  // A player can leave only between two hands, where there is no card to advise on.
  advises: (_view, moves) => !moves.includes('leave'),
  offersReview: (view) =>
    view.phase === 'settled' || (view.phase === 'betting' && Boolean(view.round)),
  place: (view) => casinoWords.round(sum(Object.values(view.tally)) + 1),
  compareMistakes: costliestFirst,
  summarise: (record, reviewed, signal) =>
    tasksOf<typeof tasks>('blackjack', signal).reckonRecord(record, reviewed),
};
