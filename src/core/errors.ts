import { type Text, verbatim } from './text.ts';

/** Bad input. `message` names the cause in English, and `text` in every language. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly text: Text;

  constructor(cause: Text | string) {
    const text = typeof cause === 'string' ? verbatim(cause) : cause;
    super(text.en);
    this.text = text;
  }
}

/** A move that the rules forbid. `rule` is a stable name, such as `follow-suit`. */
export class IllegalMoveError extends InputError {
  override readonly name: string = 'IllegalMoveError';
  readonly rule: string;

  constructor(rule: string, cause: Text | string) {
    super(cause);
    this.rule = rule;
  }
}

/** Returns the result of `read`, or the `InputError` that it throws. Other errors are rethrown. */
export function valueOrError<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Returns an item that the caller knows to exist, and throws if it does not. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} among ${items.length}`);
  return item;
}
