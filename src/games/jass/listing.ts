import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';
import type { CoiffeurOptions } from './coiffeur/options.ts';
import type { CoiffeurMove, CoiffeurState, CoiffeurView } from './coiffeur/state.ts';
import type { DifferenzlerOptions } from './differenzler/options.ts';
import type {
  DifferenzlerMove,
  DifferenzlerState,
  DifferenzlerView,
} from './differenzler/state.ts';
import type { JassOptions } from './schieber/options.ts';
import type { JassMove, JassState, JassView } from './schieber/state.ts';

const levels = ['random', 'easy', 'medium', 'hard', 'best'];

export const jass: Listing<JassOptions, JassState, JassMove, JassView> = {
  title: verbatim('Jass'),
  form: { of: 'jass', title: text('Schieber', 'Chibre', 'Schieber') },
  tagline: text(
    'Schieber, the Swiss trick-taking game for two teams',
    'Le chibre, le jeu de cartes suisse à deux contre deux',
    'Schieber mit Trumpf, Weis und Stöck',
  ),
  opponent: 'bots',
  levels,
  ratedByRounds: true,
  description: () => import('./schieber/description.ts'),
  bots: () => import('./schieber/levels.ts'),
  engine: () => import('./schieber/coach.ts'),
  tasks: () => import('./schieber/search.ts'),
};

export const coiffeur: Listing<CoiffeurOptions, CoiffeurState, CoiffeurMove, CoiffeurView> = {
  title: verbatim('Coiffeur'),
  form: { of: 'jass', title: verbatim('Coiffeur') },
  tagline: text(
    'Jass in which each team plays every contract once',
    'Le jass où chaque équipe joue une fois chaque contrat',
    'Jedes Team spielt jeden Trumpf genau einmal',
  ),
  opponent: 'bots',
  levels,
  description: () => import('./coiffeur/description.ts'),
  bots: () => import('./coiffeur/levels.ts'),
  engine: () => import('./coiffeur/coach.ts'),
  tasks: () => import('./coiffeur/search.ts'),
};

export const differenzler: Listing<
  DifferenzlerOptions,
  DifferenzlerState,
  DifferenzlerMove,
  DifferenzlerView
> = {
  title: verbatim('Differenzler'),
  form: { of: 'jass', title: verbatim('Differenzler') },
  tagline: text(
    'Jass for three or four: predict how many points you will take',
    'Le jass à trois ou quatre : prévoyez combien de points vous ferez',
    'Punkte ansagen und genau treffen, zu dritt oder zu viert',
  ),
  opponent: 'bots',
  levels,
  ratedByRounds: true,
  description: () => import('./differenzler/description.ts'),
  bots: () => import('./differenzler/levels.ts'),
  engine: () => import('./differenzler/coach.ts'),
  tasks: () => import('./differenzler/search.ts'),
};
