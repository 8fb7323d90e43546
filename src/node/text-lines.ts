import { pipeline, Readable } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/errors.ts';
import { text } from '../core/text.ts';

type Chunks = AsyncIterable<Uint8Array>;

const words = {
  binary: text(
    'neither text nor gzipped text',
    "ce n'est ni du texte ni du texte compressé par gzip",
    'weder Text noch mit gzip gepackter Text',
  ),
  damaged: text(
    'the gzip data is damaged or cut short',
    'les données gzip sont abîmées ou tronquées',
    'die gzip-Daten sind beschädigt oder abgeschnitten',
  ),
};

const LINE_FEED = 0x0a;

/**
 * Returns the first two bytes of a stream, and the whole stream. It does not wait for more after an
 * empty first line, because a program at the other end of a pipe may be waiting for the answer.
 */
async function peek(chunks: Chunks): Promise<[Uint8Array, Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 2 && head[0] !== LINE_FEED) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Chunks {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, whole()];
}

async function* unpacked(chunks: Chunks): Chunks {
  const [head, whole] = await peek(chunks);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* whole;
  const { createGunzip } = await import('node:zlib');
  try {
    // The callback can be empty, because iterating over the pipeline throws its errors.
    yield* pipeline(Readable.from(whole), createGunzip(), () => {});
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw code.startsWith('Z_') ? new InputError(words.damaged) : error;
  }
}

/** Decodes UTF-8, or UTF-16 with a byte order mark. */
async function* decoded(chunks: Chunks): AsyncIterable<string> {
  const [head, whole] = await peek(chunks);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? undefined);
  for await (const chunk of whole) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/**
 * Reads the lines of a text, which may be gzipped and may have any kind of line end. To limit the
 * memory used, a line that is too long is truncated to `longest + 1` characters.
 */
export async function* textLines(chunks: Chunks, longest: number): AsyncIterable<string> {
  let line = '';
  let afterReturn = false;
  let started = false;
  for await (const part of decoded(unpacked(chunks))) {
    if (part === '') continue;
    if (!started && part.slice(0, 256).includes('\0')) throw new InputError(words.binary);
    started = true;
    const fresh: string = afterReturn && part.startsWith('\n') ? part.slice(1) : part;
    afterReturn = part.endsWith('\r');
    for (const [index, piece] of fresh.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        if (line.length <= longest) yield line;
        line = '';
      }
      if (line.length > longest) continue;
      line = (line + piece).slice(0, longest + 1);
      if (line.length > longest) yield line;
    }
  }
  if (line !== '' && line.length <= longest) yield line;
}
