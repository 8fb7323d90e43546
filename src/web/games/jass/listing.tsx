import { lessons, slate } from '../../../games/jass/activities.ts';
import { Fan } from '../../cards/fan.tsx';
import { settings } from '../../shell/settings.ts';
import { finishedLessons } from '../../storage/lessons.ts';
import type { WebListing } from '../web-game.ts';

export const jass: WebListing<'jass'> = {
  Vignette: () => (
    <Fan cards={['C6', 'S10', 'H1', 'H9', 'H11']} spread={11} pack={settings.value.pack} />
  ),
  load: () => import('./forms/schieber.tsx'),
  pages: [
    {
      ...lessons,
      framesItself: true,
      load: () => import('./lesson/lesson-page.tsx'),
      isFinished: () => finishedLessons('jass').length > 0,
    },
    {
      ...slate,
      framesItself: true,
      load: () => import('./slate/slate-page.tsx'),
      documents: async () => (await import('./slate/document.ts')).slateFormat,
    },
  ],
};

export const coiffeur: WebListing<'coiffeur'> = {
  ...jass,
  load: () => import('./forms/coiffeur.tsx'),
  pages: [],
};

export const differenzler: WebListing<'differenzler'> = {
  ...jass,
  load: () => import('./forms/differenzler.tsx'),
  pages: [],
};
