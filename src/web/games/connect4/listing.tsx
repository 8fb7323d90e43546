import { text } from '../../../core/text.ts';
import type { WebListing } from '../web-game.ts';
import './disc.css';
import './vignette.css';

export const titles = {
  analysis: text('Analysis', 'Analyse', 'Analyse'),
  puzzles: text('Puzzles', 'Problèmes', 'Rätsel'),
  lessons: text('Lessons', 'Leçons', 'Lektionen'),
};

/** Blue has just made four on the diagonal. */
const DISCS = ['...b.', '..br.', '.brb.', 'brrbr'].join('');

export const connect4: WebListing = {
  Vignette: () => (
    <div class="vignette-rack">
      {[...DISCS].map((disc, cell) => (
        <span key={cell} class={{ b: 'disc disc-blue', r: 'disc disc-red' }[disc]} />
      ))}
    </div>
  ),
  load: () => import('./index.ts'),
  pages: [
    {
      name: 'puzzles',
      title: titles.puzzles,
      framesItself: true,
      load: () => import('./puzzles/puzzles-page.tsx'),
    },
    {
      name: 'lessons',
      title: titles.lessons,
      framesItself: true,
      load: () => import('./lessons/lessons-page.tsx'),
    },
    {
      name: 'analysis',
      title: titles.analysis,
      framesItself: true,
      load: () => import('./analysis/analysis-page.tsx'),
    },
  ],
};
