import { analysis, lessons, puzzles } from '../../../games/connect4/activities.ts';
import type { WebListing } from '../web-game.ts';
import './disc.css';
import './vignette.css';

/** Blue has just made four on the diagonal. */
const DISCS = ['...b.', '..br.', '.brb.', 'brrbr'].join('');

export const connect4: WebListing<'connect4'> = {
  Vignette: () => (
    <div class="vignette-rack">
      {[...DISCS].map((disc, cell) => (
        <span key={cell} class={{ b: 'disc disc-blue', r: 'disc disc-red' }[disc]} />
      ))}
    </div>
  ),
  load: () => import('./index.ts'),
  pages: [
    { ...lessons, framesItself: true, load: () => import('./lessons-page.tsx') },
    { ...puzzles, framesItself: true, load: () => import('./puzzles-page.tsx') },
    { ...analysis, framesItself: true, load: () => import('./analysis-page.tsx') },
  ],
};
