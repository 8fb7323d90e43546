import type { Reply } from '../../server/tables/messages.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { notify } from '../shell/notices.ts';
import { go } from '../shell/router.ts';
import { settings } from '../shell/settings.ts';
import { dial, refusalIn } from './line.ts';
import { sentence } from './words.ts';

/** Opens a table and goes to it. Rejects if the server does not answer. */
export async function openTable(
  loaded: LoadedGame,
  { options, level }: Setup<unknown>,
): Promise<void> {
  const line = dial({ reconnection: false });
  const { name } = settings.peek();
  const reply = await new Promise<Reply>((resolve, reject) => {
    line.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal) resolve(refusal);
      else reject(error);
    });
    const request = { kind: 'open', game: loaded.name, options, level, name } as const;
    line.emitWithAck('ask', request).then(resolve, reject);
  }).finally(() => line.close());
  if (reply.ok) go({ page: 'table', code: reply.code });
  else notify(sentence(reply.text));
}
