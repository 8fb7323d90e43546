// The logs that each release wrote, and those of the present version, open whole.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Guest, playOn } from '../../../test/tables/guest.ts';
import { copyOldLogs } from '../../../test/tables/redis.ts';
import { placeFor, STORES, startTables, tablesFolder } from '../../../test/tables/server.ts';

const TOKENS_1 = ['cc5142c642d07f50dfdb97e74e2bf92a', '709904e483b6155b35213767603656e0'];
const TOKENS_2 = ['5b0c7d1e9a3f4c62b8d05e7f1a2c3b49', 'e41f8a6c20d94b7385c1f0a9d7e6b352'];

function copyOf(...formats: number[]): string {
  const folder = tablesFolder();
  for (const it of formats)
    cpSync(`test/fixtures/format-${it}/tables`, folder, { recursive: true });
  return folder;
}

function comeBack(url: string, code: string, tokens: readonly string[]): Promise<Guest[]> {
  return Promise.all(tokens.map((token) => new Guest(url, { token }).join(code)));
}

describe.for(STORES)('on %s', (store) => {
  async function oldLogs() {
    const folder = copyOf(1, 2);
    const place = store === 'Redis' ? await placeFor(store) : { folder };
    if ('redis' in place) await copyOldLogs(folder, place.redis);
    return place;
  }

  test('a log of version 1 keeps its finished game, and is imported only once', async () => {
    const place = await oldLogs();
    const first = await startTables({}, place);
    const guests = await comeBack(first.url, 'TQ5MH2XPUS', TOKENS_1);
    expect(guests.map(({ company }) => company.you)).toEqual([3, 0]);
    expect(guests[0].company.scores).toMatchObject([
      { name: 'Zoé', played: 1 },
      { name: 'Jürg', played: 1 },
    ]);
    const { summary } = await guests[0].ask({ kind: 'peek', code: 'TQ5MH2XPUS', from: 0 });
    expect(summary.finished).toMatchObject({ position: 0, seat: 0 });
    expect(summary.finished.ending.record.moves).toHaveLength(guests[0].story.position);
    await playOn(guests, 2);
    await first.stop();

    const second = await startTables({}, place);
    const [back] = await comeBack(second.url, 'TQ5MH2XPUS', TOKENS_1);
    expect(back.moves).toEqual(guests[0].moves);
    expect(String(second.logged)).not.toContain('import');
  });

  test('the logs of version 2 keep their stand-ins, times and secret moves', async () => {
    const { url } = await startTables({}, await oldLogs());
    const [zoe] = await comeBack(url, 'RYMBQZKE6E', TOKENS_2);
    expect(zoe.company).toMatchObject({ you: 1, seats: [{}, { wantsRematch: true }, {}, {}] });
    expect(zoe.last.ending).toMatchObject({
      outcome: { winners: [0, 2] },
      standIns: [10, 17, 19, 24, 28, 32, 36],
      time: 1798229311514,
    });
    const guests = await comeBack(url, '39AE8JQ4HN', TOKENS_2);
    expect(guests[0].seen.filter(({ seal }) => seal)).toHaveLength(5);
    await playOn(guests);
    expect(guests[0].last.ending.record.moves[2]).toBe('predict 73');
  });
});

test('a log of version 3 keeps its score, its finished game and the one in play', async () => {
  const code = '86ZSCV429T';
  const folder = copyOf(3);
  // Otherwise the table would have expired 90 days after the file was written.
  const { url } = await startTables({ idleTime: Infinity }, { folder });
  const guests = await comeBack(url, code, TOKENS_2);
  expect(guests[0].company.scores).toEqual([
    { name: 'Zoé', seat: 0, won: 1, played: 1 },
    { name: 'Jürg', seat: 1, won: 0, played: 1 },
  ]);
  const { summary } = await guests[1].ask({ kind: 'peek', code, from: 0 });
  expect(summary.finished.ending).toMatchObject({
    record: { game: 'connect4', moves: [...'4541414'] },
    standIns: [3, 5],
  });
  await playOn(guests);
  expect(guests[0].last.ending.record.moves).toContain('predict 73');
});

test('an old file is read past torn lines and lost races, and completed from the journal', async () => {
  const folder = copyOf(2);
  const path = join(folder, 'RYMBQZKE6E.jsonl');
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const rival = '{"index":6,"tag":1,"entry":{"kind":"move","move":"hearts"}}';
  writeFileSync(path, `${[...lines.slice(0, 30), rival].join('\n')}\n${lines[30].slice(0, 20)}`);
  appendFileSync(path, Buffer.alloc(50));
  const copies = lines.slice(25).map((line) => `\nRYMBQZKE6E ${line}`);
  writeFileSync(join(folder, 'journal'), copies.join(''));
  const before = readFileSync(path);
  const { url } = await startTables({}, { folder });
  const [zoe] = await comeBack(url, 'RYMBQZKE6E', TOKENS_2);
  expect([zoe.moves[0], zoe.last.ending.time]).toEqual(['spades', 1798229311514]);
  expect(readFileSync(path)).toEqual(before);
});

test('a damaged old log is reported, spoils no other, and is imported once it is mended', async () => {
  const folder = copyOf(2);
  const path = join(folder, 'RYMBQZKE6E.jsonl');
  const whole = readFileSync(path, 'utf8');
  writeFileSync(path, whole.replace('{"index":7,', '?'));
  const { url, logged } = await startTables({}, { folder });
  expect(String(logged)).toContain('table RYMB: entry 7 of the log is damaged');
  await comeBack(url, '39AE8JQ4HN', TOKENS_2);
  writeFileSync(path, whole);
  await comeBack((await startTables({}, { folder })).url, 'RYMBQZKE6E', TOKENS_2);
});
