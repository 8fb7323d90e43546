import { readFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tablesFolder } from '../../../../test/tables/server.ts';
import { LIMITS } from '../limits.ts';
import { newCode } from '../secrets.ts';
import { FileStore } from './file-store.ts';
import { logPath } from './log-file.ts';

test('wherever a power cut ends a log, the journal gives back every acknowledged entry', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme' }), { minLength: 2, maxLength: 5 }),
      fc.nat(),
      async (moves, lost) => {
        const [folder, code] = [tablesFolder(), newCode()];
        const [store, path] = [new FileStore(folder), logPath(folder, code)];
        await store.create(code, 'header', 'address', LIMITS);
        // The first line after a log is read is flushed in the log itself.
        await store.append(code, 1, 'first');
        const safe = readFileSync(path).length;
        for (const [index, move] of moves.entries()) await store.append(code, index + 2, move);
        store.close();
        truncateSync(path, safe + (lost % (readFileSync(path).length - safe)));
        expect(await new FileStore(folder).read(code, 0)).toEqual(['header', 'first', ...moves]);
      },
    ),
    { seed: 19, numRuns: 25 },
  ));
