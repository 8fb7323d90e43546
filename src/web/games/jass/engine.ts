// Runs in the bots' worker. Its helpers are workers of that worker, so they end when it does.

import { wrap } from 'comlink';
import { BEST, type JassPlayer } from '../../../games/jass/bots.ts';
import { createPlayer } from '../../../games/jass/search/player.ts';
import type { survey } from '../../../games/jass/search/survey.ts';
import { helperCount } from '../../bots/helper-count.ts';

function startHelper(): typeof survey {
  const worker = new Worker(new URL('./search-helper.ts', import.meta.url), { type: 'module' });
  const remote = wrap<typeof survey>(worker);
  // A helper that could not load would keep the search waiting for ever. The others do without it.
  const failed = new Promise<[]>((resolve) => worker.addEventListener('error', () => resolve([])));
  return (job) => Promise.race([failed, remote(job)]);
}

export const best: JassPlayer = createPlayer({
  ...BEST,
  helpers: Array.from({ length: helperCount }, startHelper),
});
