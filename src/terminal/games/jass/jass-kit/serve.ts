import type { Values } from '../../../../core/options.ts';
import { type Text, text } from '../../../../core/text.ts';
import { createEngine } from '../../../../games/jass/schieber/coach.ts';
import { bots } from '../../../../games/jass/schieber/levels.ts';
import { workerThreads } from '../../../../node/engines.ts';
import { listen, stop } from '../../../../server/listen.ts';
import type { Context } from '../../../cli/command.ts';
import { print } from '../../../io/output.ts';
import { stopSignal } from '../../../io/stopping.ts';
import type { SERVE_FIELDS } from '../commands.ts';
import { createJassService } from './service.ts';

function serving(url: string): Text {
  return text(
    `The Jass players are at ${url} (Ctrl+C to stop)`,
    `Les joueurs de Jass répondent sur ${url} (Ctrl+C pour arrêter)`,
    `Die Jass-Spieler antworten auf ${url} (Ctrl+C zum Beenden)`,
  );
}

/** Serves every level until the process is told to stop. */
export async function run(options: Values<typeof SERVE_FIELDS>, context: Context): Promise<void> {
  const { best = bots.best } = createEngine(workerThreads('jass', options.threads));
  const levels = { ...bots, best };
  const server = createJassService(levels, options.seed);
  const url = await listen(server, options);
  const stopped = stopSignal();
  print(serving(url)[context.language], ...Object.keys(levels).map((name) => `  ${url}${name}`));
  await stopped;
  await stop(server);
}
