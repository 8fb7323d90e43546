// The layer rule sees imports. This holds the same line for a game's name in a comparison or a key.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_NAMES } from '../src/games/catalog.ts';

/** This reads a format of earlier releases, in which the names are fixed whatever games there are. */
const OLD_FORMAT = 'web/storage/old-storage.ts';

test('shared code names no game', () => {
  const named = new RegExp(`['.](${GAME_NAMES.join('|')})\\b`);
  const shared = readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test|\/testing)\.tsx?$/.test(path))
    .filter((path) => !/games\/\w+\//.test(path) && path !== 'node/connect4.ts')
    .filter((path) => path !== OLD_FORMAT);
  expect(shared.length).toBeGreaterThan(100);
  expect(shared.filter((path) => named.test(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
});
