// Finds a bot's mistakes in Blackjack, and groups them by what it chose and what was better.

import { type Text, text } from '../../core/text.ts';
import { type Diagram, judgeBy, type MistakeFinder } from '../mistake-finder.ts';
import { activeHand } from './casino/state.ts';
import { coach } from './coach.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import { moveName, tableText } from './words.ts';

const words = {
  hand: text('Hand', 'Main', 'Hand'),
  simple: text('An ace counts 1.', 'Un as vaut 1.', 'Ein Ass zählt 1.'),
  casino: text('An ace counts 1 or 11.', 'Un as vaut 1 ou 11.', 'Ein Ass zählt 1 oder 11.'),
};

function kindOf(_view: BlackjackView, played: BlackjackMove, best: BlackjackMove): Text {
  const [chosen, better] = [moveName(played), moveName(best)];
  return text(
    `chose “${chosen.en}” instead of “${better.en}”`,
    `a choisi « ${chosen.fr} » au lieu de « ${better.fr} »`,
    `hat «${chosen.de}» statt «${better.de}» gewählt`,
  );
}

function diagram(view: BlackjackView): Diagram {
  if (!isCasino(view)) {
    return { caption: words.simple, piles: [{ label: words.hand, cards: view.player }] };
  }
  const { round, options } = view;
  // While insurance is offered, no hand is being played yet.
  const hand = round && (round.hands[activeHand(round, options)] ?? round.hands[0]);
  const piles = [
    { label: tableText.dealer, cards: round?.dealer ?? [] },
    { label: words.hand, cards: hand?.cards ?? [] },
  ];
  return { caption: words.casino, piles };
}

export const mistakeFinder: MistakeFinder<BlackjackView, BlackjackMove> = {
  examines: 'decisions',
  limit: 300,
  canJudge: ({ phase }) => phase !== 'betting' && phase !== 'settled',
  judge: judgeBy(coach, kindOf),
  diagram,
};
