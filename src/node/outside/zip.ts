import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Unzipped, unzipSync } from 'fflate';
import { InputError } from '../../core/errors.ts';
import { readUpTo } from '../files.ts';
import { words } from './refusal.ts';
import { newScratchFolder } from './scratch.ts';

export const MAX_FILES = 20_000;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** The characters from 128 on of code page 437, in which Windows writes accented names. */
const CP437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

/**
 * fflate reads a name that is not marked as UTF-8 as Latin-1. macOS writes UTF-8 without the mark.
 */
function decodeName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  if (bytes.toString('latin1') !== name) return name;
  if (isUtf8(bytes)) return bytes.toString();
  return name.replace(/[\x80-\xa5]/g, (it) => CP437.charAt(it.charCodeAt(0) - 128));
}

function readZip(path: string, megabytes: number): Unzipped {
  const tooLarge = new InputError(words.tooLarge(megabytes, MAX_FILES));
  const zip = readUpTo(path, megabytes * 1e6);
  if (!zip) throw tooLarge;
  let [bytes, files] = [0, 0];
  try {
    // The first pass only adds up the declared sizes. The second unpacks no more than is declared.
    unzipSync(zip, {
      filter({ size, originalSize }) {
        bytes += Math.max(size, originalSize);
        if (bytes > megabytes * 1e6 || ++files > MAX_FILES) throw tooLarge;
        return false;
      },
    });
    return unzipSync(zip);
  } catch (error) {
    throw error === tooLarge ? error : new InputError(words.badZip);
  }
}

/** Unpacks a zip into a new scratch folder. It makes no links, so none can lead outside. */
export function unzip(path: string, megabytes: number): string {
  const folder = newScratchFolder();
  for (const [stored, content] of Object.entries(readZip(path, megabytes))) {
    const name = decodeName(stored).replaceAll('\\', '/');
    if (/^(\/|\w:)|(^|\/)\.\.(\/|$)|\0/.test(name)) throw new InputError(words.escapingZip(name));
    const path = join(folder, name);
    // An empty folder is kept, since it may be all that a student has handed in.
    const isFolder = name.endsWith('/');
    mkdirSync(isFolder ? path : dirname(path), { recursive: true });
    // The modes in a zip are not read, so every file is made executable.
    if (!isFolder) writeFileSync(path, content, { mode: 0o755 });
  }
  return folder;
}
