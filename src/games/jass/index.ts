export { createCoach as createCoiffeurCoach } from './coiffeur/coach.ts';
export { bots as coiffeurBots } from './coiffeur/levels.ts';
export type { CoiffeurOptions } from './coiffeur/options.ts';
export { coiffeur } from './coiffeur/rules.ts';
export type { CoiffeurMove, CoiffeurState, CoiffeurView } from './coiffeur/state.ts';
export { type Contract, cardPoints, handPoints } from './contracts.ts';
export { createCoach as createDifferenzlerCoach } from './differenzler/coach.ts';
export { bots as differenzlerBots } from './differenzler/levels.ts';
export type { DifferenzlerOptions } from './differenzler/options.ts';
export { differenzler } from './differenzler/rules.ts';
export type {
  DifferenzlerMove,
  DifferenzlerState,
  DifferenzlerView,
} from './differenzler/state.ts';
export type { JassAdvice, JassCoach } from './schieber/coach.ts';
export { createCoach } from './schieber/coach.ts';
export { bots } from './schieber/levels.ts';
export { findMelds, type Meld } from './schieber/melds.ts';
export type { JassOptions } from './schieber/options.ts';
export { jass, legalMoves } from './schieber/rules.ts';
export { createPlayer } from './schieber/search.ts';
export { type Situation, viewOf } from './schieber/situation.ts';
export type { JassMove, JassState, JassView } from './schieber/state.ts';
export type { SearchSettings } from './search/estimates.ts';
export { legalCards, type Trick, trickWinner } from './tricks.ts';
