import { PassThrough, Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textLines } from './text-lines.ts';

/** Reads a byte at a time, so that every character and line end is split between chunks. */
async function read(bytes: Uint8Array): Promise<string[]> {
  const lines: string[] = [];
  const chunks = Readable.from([...bytes].map((byte) => Uint8Array.of(byte)));
  for await (const line of textLines(chunks, 5)) lines.push(line);
  return lines;
}

test.each([
  ['plain', Buffer.from('été\n\nb\n')],
  ['without a last line end', Buffer.from('été\n\nb')],
  ['from Windows', Buffer.from('\ufeffété\r\n\r\nb\r\n')],
  ['from PowerShell', Buffer.from('\ufeffété\r\n\r\nb\r\n', 'utf16le')],
  ['in big-endian UTF-16', Buffer.from('\ufeffété\n\nb\n', 'utf16le').swap16()],
  ['gzipped from PowerShell', gzipSync(Buffer.from('\ufeffété\r\n\r\nb', 'utf16le'))],
  ['gzipped', gzipSync('été\n\nb\n')],
  ['gzipped in two parts', Buffer.concat([gzipSync('été\n'), gzipSync('\nb\n')])],
])('reads a text %s', async (_form, bytes) => {
  expect(await read(bytes)).toEqual(['été', '', 'b']);
});

test('an accent of Windows-1252 costs no line and no neighbour', async () => {
  expect(await read(Buffer.from('aé\nébc', 'latin1'))).toEqual(['a\ufffd', '\ufffdbc']);
});

test.each(['utf8', 'utf16le'])(
  'a line of a pipe in %s comes before the next is sent',
  async (form) => {
    const pipe = new PassThrough();
    const lines = textLines(pipe, 5)[Symbol.asyncIterator]();
    pipe.write(form === 'utf8' ? '4\n' : '\ufeff4\n', form);
    expect((await lines.next()).value).toBe('4');
    pipe.write('44\r', form);
    expect((await lines.next()).value).toBe('44');
  },
);

test('an empty first line of a pipe comes before the next is sent', async () => {
  const pipe = new PassThrough();
  pipe.write('\n');
  expect((await textLines(pipe, 5)[Symbol.asyncIterator]().next()).value).toBe('');
});

test('a line that is too long is cut just past the limit', async () => {
  expect(await read(Buffer.from('0123456789\nb'))).toEqual(['012345', 'b']);
});

test('damaged gzip data and binary files are named', async () => {
  await expect(read(gzipSync('a\nb\n').subarray(0, 14))).rejects.toThrow('cut short');
  await expect(read(Uint8Array.of(0, 1, 2))).rejects.toThrow('neither text');
});
