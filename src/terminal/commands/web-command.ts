import { isIP } from 'node:net';
import { InputError } from '../../core/errors.ts';
import { parsed } from '../../core/options.ts';
import { quote, text } from '../../core/text.ts';
import { command } from '../cli/command.ts';
import { host, open, port } from '../cli/common-fields.ts';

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

/** Keeps the scheme, the host and the path, which ends with a slash so that links can follow it. */
function publicUrl(typed: string): string {
  if (/^\s*https?:\/\//i.test(typed) && URL.canParse(typed)) {
    const { origin, pathname } = new URL(typed);
    return origin + pathname.replace(/\/*(index\.html)?$/, '/');
  }
  const example = 'https://tapis.example.org';
  throw new InputError(
    text(
      `--public-url needs an address that starts with https:// or http://, such as ${example}`,
      `--public-url attend une adresse qui commence par https:// ou http://, telle que ${example}`,
      `--public-url braucht eine Adresse, die mit https:// oder http:// beginnt, wie ${example}`,
    ),
  );
}

function proxyRanges(typed: string): readonly string[] {
  const ranges = typed.split(/[\s,;]+/).filter(Boolean);
  const wrong = ranges.find((range) => {
    const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    return !isIP(address) || Number(bits) > (isIP(address) === 4 ? 32 : 128);
  });
  if (wrong === undefined) return ranges;
  const example = '10.0.0.2,172.16.0.0/12';
  throw new InputError(
    text(
      `--trust-proxy needs IP addresses or ranges such as ${example}, not ${quote(wrong)}`,
      `--trust-proxy attend des adresses ou des plages IP telles que ${example}, et non ${quote(wrong)}`,
      `--trust-proxy braucht IP-Adressen oder -Bereiche wie ${example}, nicht ${quote(wrong)}`,
    ),
  );
}

export const web = command({
  name: 'web',
  summary: text('Play in the browser', 'Jouer dans le navigateur', 'Im Browser spielen'),
  fields: {
    port: port(8427),
    host,
    publicUrl: parsed(
      text(
        'The address that people use, behind a proxy or a tunnel',
        "L'adresse utilisée par les joueurs, derrière un proxy ou un tunnel",
        'Die Adresse, die andere benutzen, hinter einem Proxy oder Tunnel',
      ),
      'URL',
      publicUrl,
      undefined,
    ),
    trustProxy: parsed(
      text(
        'The addresses of a reverse proxy that is not on this computer',
        "Les adresses d'un proxy inverse qui n'est pas sur cet ordinateur",
        'Die Adressen eines Reverse-Proxys, der nicht auf diesem Computer läuft',
      ),
      'ADDRESSES',
      proxyRanges,
      undefined,
    ),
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
    open,
  },
  examples: [
    'tapis web',
    'tapis web --port 8080 --no-open',
    'tapis web --host 0.0.0.0',
    'tapis web --public-url https://tapis.example.org',
  ],
  run: async (options, context) => (await import('./web.ts')).run(options, context),
});
