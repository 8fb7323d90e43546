import type { VNode } from 'preact';
import { type Text, text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { titles } from '../games/connect4/titles.ts';

/** A page about a game rather than a match of it, at `#/GAME/NAME`. Each is its own download. */
export interface StudyPage {
  readonly name: string;
  readonly title: Text;
  /** It draws its own `Page`, as one with a board must. Others get a document with tabs. */
  readonly framesItself?: boolean;
  load(): Promise<{ Study(): VNode }>;
}

const simulation = text('Simulation', 'Simulation', 'Simulation');

const PAGES: Readonly<Partial<Record<GameName, readonly StudyPage[]>>> = {
  blackjack: [
    {
      name: 'chart',
      title: text('Strategy', 'Stratégie', 'Strategie'),
      load: () => import('../games/blackjack/study/chart.tsx'),
    },
    {
      name: 'trainer',
      title: text('Trainer', 'Entraînement', 'Training'),
      load: () => import('../games/blackjack/study/trainer.tsx'),
    },
    {
      name: 'simulation',
      title: simulation,
      load: () => import('../games/blackjack/study/simulation.tsx'),
    },
  ],
  connect4: [
    {
      name: 'puzzles',
      title: titles.puzzles,
      framesItself: true,
      load: () => import('../games/connect4/puzzles/puzzles-page.tsx'),
    },
    {
      name: 'analysis',
      title: titles.analysis,
      framesItself: true,
      load: () => import('../games/connect4/analysis/analysis-page.tsx'),
    },
  ],
  bataille: [
    {
      name: 'simulation',
      title: simulation,
      load: () => import('../games/bataille/simulation.tsx'),
    },
  ],
};

export function studyPages(game: GameName): readonly StudyPage[] {
  return PAGES[game] ?? [];
}
