import { Fan } from '../../cards/fan.tsx';
import type { WebListing } from '../web-game.ts';
import { tableWords } from '../words.ts';
import './vignette.css';

export const bataille: WebListing = {
  Vignette: () => <Fan cards={[undefined, 'D12', 'C12', undefined]} spread={13} />,
  load: () => import('./index.ts'),
  pages: [
    { name: 'simulation', title: tableWords.simulation, load: () => import('./simulation.tsx') },
  ],
};
