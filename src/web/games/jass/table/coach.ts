import { costliestFirst } from '../../../../core/coach.ts';
import { compose, type Text } from '../../../../core/text.ts';
import { momentOf, reword } from '../../../../games/jass/coach/coaching.ts';
import { roundIsOver } from '../../../../games/jass/round.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { standardCoach, type WebCoach } from '../../../coach/web-coach.ts';
import { settings } from '../../../shell/settings.ts';
import type { TableView } from './scene.ts';

/** Every form is reviewed a round at a time, and names the cards as the pack in use does. */
export function jassCoach<Move>(moveName: (move: Move) => Text): WebCoach<Move, TableView> {
  const standard = standardCoach(moveName);
  return {
    ...standard,
    sentence: (advice) => reword(standard.sentence(advice), settings.value.pack),
    advises: (_view, moves) => moves.length > 1,
    offersReview: roundIsOver,
    endsRound: roundIsOver,
    place: (view) =>
      compose((it) => `${roundName[it]} ${view.history.length + 1} · ${momentOf(view)[it]}`),
    compareMistakes: costliestFirst,
  };
}
