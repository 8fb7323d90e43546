import { simulation } from '../../../games/bataille/activities.ts';
import { Fan } from '../../cards/fan.tsx';
import type { WebListing } from '../web-game.ts';
import './vignette.css';

export const bataille: WebListing<'bataille'> = {
  Vignette: () => <Fan cards={[undefined, 'D12', 'C12', undefined]} spread={13} />,
  load: () => import('./index.ts'),
  pages: [{ ...simulation, load: () => import('./simulation.tsx') }],
};
