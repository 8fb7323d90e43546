/** The same in the terminal and on the web, and in every language. `d` and `s` are the sheet's. */
export const KEYS = {
  draw: 'd',
  stand: 's',
  double: 'x',
  split: 'p',
  surrender: 'r',
  insure: 'i',
  decline: 'n',
  leave: 'l',
} as const;

export type KeyedMove = keyof typeof KEYS;

export function isKeyed(move: unknown): move is KeyedMove {
  return typeof move === 'string' && Object.hasOwn(KEYS, move);
}
