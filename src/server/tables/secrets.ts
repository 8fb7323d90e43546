import { createHash, randomBytes } from 'node:crypto';
import { pick } from '../../core/random.ts';

/** Letters and digits that look alike are left out. */
const CODE_LETTERS = [...'23456789ABCDEFGHJKMNPQRSTUVWXYZ'];
const CODE_LENGTH = 10;

/** A code becomes part of a key in Redis, so every code that a client sends must match this. */
export const CODE = new RegExp(`^[${CODE_LETTERS.join('')}]{${CODE_LENGTH}}$`);

/** Anyone who knows a code can join, so it must be hard to guess. There are 8 × 10^14 of them. */
export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(CODE_LETTERS)).join('');
}

function sha256(value: string): string {
  return createHash('sha256').update(value).digest('hex');
}

/** Tokens and keys are stored only as this hash, so a stolen log gives nobody a seat. */
export function hashOf(token: string): string {
  return sha256(token).slice(0, 32);
}

export function newSalt(): string {
  return randomBytes(16).toString('hex');
}

/** Commits the server to a hidden move. The salt keeps anyone from trying out the possible moves. */
export function sealOf(salt: string, move: string): string {
  return sha256(`${salt} ${move}`);
}
