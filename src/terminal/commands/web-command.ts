import { InputError } from '../../core/errors.ts';
import { flag, parsed } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import { command } from '../cli/command.ts';
import { host, port } from '../cli/common-fields.ts';

/** The error does not quote what was typed, which may hold a password. */
function redisUrl(typed: string): string {
  if (/^rediss?:\/\/./.test(typed) && URL.canParse(typed)) return typed;
  const example = 'redis://localhost:6379';
  throw new InputError(
    text(
      `--redis needs a URL such as ${example}`,
      `--redis attend une URL telle que ${example}`,
      `--redis braucht eine URL wie ${example}`,
    ),
  );
}

export const web = command({
  name: 'web',
  summary: text('Play in the browser', 'Jouer dans le navigateur', 'Im Browser spielen'),
  fields: {
    port: port(8427),
    host,
    redis: parsed(
      text(
        'Keep online tables in this Redis, shared with other processes',
        "Garder les tables en ligne dans ce Redis, partagé avec d'autres processus",
        'Online-Tische in diesem Redis halten, geteilt mit anderen Prozessen',
      ),
      'URL',
      redisUrl,
      undefined,
    ),
    open: flag(text('Open the browser', 'Ouvrir le navigateur', 'Den Browser öffnen'), true),
  },
  examples: ['tapis web', 'tapis web --port 8080 --no-open', 'tapis web --host 0.0.0.0'],
  run: async (options, context) => (await import('./web.ts')).run(options, context),
});
