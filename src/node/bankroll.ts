import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../core/encoding.ts';
import { formatBankroll, parseBankroll } from '../games/blackjack/bankroll.ts';
import { fileError, readUpTo, stateFolder, writeWhole } from './files.ts';

const MAX_BYTES = 1000;

function bankrollFile(): string {
  return join(stateFolder(), 'bankroll.json');
}

/**
 * Changes the chips that are kept between visits, and returns them. `change` gets nothing on a first
 * visit. A file that cannot be understood is an `InputError`, and is left as it is.
 */
export function changeBankroll(change: (kept: number | undefined) => number): number {
  const path = bankrollFile();
  try {
    const bytes = existsSync(path) ? (readUpTo(path, MAX_BYTES) ?? new Uint8Array()) : undefined;
    const chips = change(bytes && parseBankroll(decodeText(bytes)));
    mkdirSync(stateFolder(), { recursive: true });
    writeWhole(path, formatBankroll(chips));
    return chips;
  } catch (error) {
    throw fileError(path, error);
  }
}
