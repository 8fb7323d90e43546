import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Pictures and fonts are compressed already. */
const COMPRESSIBLE = /\.(html|js|css|svg|json|webmanifest|wasm|bin)$/;

/** A copy that is not smaller than this share of the file only makes the package heavier. */
const WORTHWHILE = 0.9;

const ENCODERS = {
  br: (bytes: Buffer): Promise<Buffer> => promisify(brotliCompress)(bytes),
  gz: (bytes: Buffer): Promise<Buffer> => promisify(gzip)(bytes, { level: 9 }),
};

/** Writes a `.br` and a `.gz` beside each built file, so that no request pays for compression. */
export function precompress(): Plugin {
  let folder = '';
  return {
    name: 'tapis:precompress',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    // Last of all, because the service worker is written after the bundle.
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const names = await readdir(folder, { recursive: true });
        const files = names.filter((name) => COMPRESSIBLE.test(name));
        await Promise.all(files.map((name) => compress(join(folder, name))));
      },
    },
  };
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  for (const [extension, encode] of Object.entries(ENCODERS)) {
    const packed = await encode(bytes);
    if (packed.length < bytes.length * WORTHWHILE) await writeFile(`${file}.${extension}`, packed);
  }
}
