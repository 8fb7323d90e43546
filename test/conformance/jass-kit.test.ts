import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { kitCard } from '../../src/games/jass/jass-kit/format.ts';
import { entriesOf, matchFromLog } from '../../src/games/jass/jass-kit/log.ts';
import { bots } from '../../src/games/jass/schieber/levels.ts';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { createJassService } from '../../src/terminal/games/jass/jass-kit/service.ts';
import { noReference, reference } from './reference.ts';

function linesOf(bytes: Buffer): string[] {
  return bytes.toString().trim().split('\n');
}

test.skipIf(noReference)('every logged round is imported with its cards in order', () => {
  const lines = linesOf(gunzipSync(reference('jass-rounds.jsonl.gz')));
  expect(lines).toHaveLength(2000);
  for (const line of lines) {
    const { tricks } = matchFromLog(JSON.parse(line)).state.round;
    const logged = JSON.parse(line).game.tricks.map(({ cards }: { cards: string[] }) => cards);
    expect(tricks.map(({ cards }) => cards.map(kitCard))).toEqual(logged);
  }
});

test.skipIf(noReference)(
  "the service answers as jass-kit's does, but never with a 500",
  async () => {
    const server = createJassService(bots);
    const url = await listen(server, { port: 0, host: LOOPBACK });
    onTestFinished(() => stop(server));
    for (const line of linesOf(reference('jass-http.jsonl'))) {
      const { name, method, path, request, status, reply } = JSON.parse(line);
      const type = typeof request === 'string' ? 'text/plain' : 'application/json';
      const body = request === null ? null : JSON.stringify(request);
      const response = await fetch(new URL(path, url), {
        method,
        body,
        headers: { 'content-type': type },
      });
      const shape = (it: unknown): unknown => (typeof it === 'object' ? Object.keys(it ?? {}) : it);
      expect([name, response.status]).toEqual([name, status === 500 ? 400 : status]);
      expect(shape(await response.json())).toEqual(shape(reply));
    }
  },
);

test.skipIf(noReference).each(['rounds.jsonl', 'swisslos.txt'])(
  '%s holds the first six rounds again',
  (name) => {
    const movesIn = (lines) => lines.flatMap(entriesOf).map((entry) => matchFromLog(entry).moves);
    const newer = linesOf(gunzipSync(reference('jass-rounds.jsonl.gz'))).slice(0, 6);
    expect(movesIn(linesOf(reference(`jass-older/${name}`)))).toEqual(movesIn(newer));
  },
);
