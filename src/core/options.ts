import { InputError } from './errors.ts';
import { fold, quote, type Text, text } from './text.ts';

/** One option of a game or a command. Flags, menus and forms are all made from these. */
export type Field<Value = unknown> = {
  readonly label: Text;
  readonly default: Value;
  /** Takes the value itself or what a person typed for it. `name` goes into the error. */
  read(input: unknown, name: string): Value;
} & (
  | { readonly kind: 'flag' }
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly choices: readonly Choice<Value>[] }
  | { readonly kind: 'text'; readonly placeholder: string }
);

export interface Choice<Value> {
  readonly value: Value;
  readonly label: Text;
}

export type Fields = Readonly<Record<string, Field>>;
export type Values<Of extends Fields> = { readonly [Name in keyof Of]: Of[Name]['default'] };

const words = {
  mustBe: (name: string, wanted: Text, input: unknown): Text =>
    text(
      `${name} must be ${wanted.en}, not ${quote(input)}`,
      `${name} doit être ${wanted.fr}, et non ${quote(input)}`,
      `${name} muss ${wanted.de} sein, nicht ${quote(input)}`,
    ),
  between: (min: number, max: number): Text =>
    text(
      `a whole number from ${min} to ${max}`,
      `un nombre entier de ${min} à ${max}`,
      `eine ganze Zahl von ${min} bis ${max}`,
    ),
  oneOf: (values: readonly unknown[]): Text => {
    const [others, last] = [values.slice(0, -1).join(', '), String(values.at(-1))];
    if (others === '') return text(last, last, last);
    return text(`${others} or ${last}`, `${others} ou ${last}`, `${others} oder ${last}`);
  },
  aText: text('a text', 'un texte', 'ein Text'),
  anObject: text('an object', 'un objet', 'ein Objekt'),
  unknown: (name: string): Text =>
    text(
      `unknown option ${quote(name)}`,
      `option inconnue : ${quote(name)}`,
      `unbekannte Option ${quote(name)}`,
    ),
};

function typed(input: unknown): string {
  return typeof input === 'string' || typeof input === 'number' ? fold(String(input)) : '';
}

export function flag(label: Text, byDefault = false): Field<boolean> {
  const read = (input: unknown, name: string): boolean => {
    if (typeof input === 'boolean') return input;
    if (typed(input) === 'true' || typed(input) === 'false') return typed(input) === 'true';
    throw new InputError(words.mustBe(name, words.oneOf([true, false]), input));
  };
  return { kind: 'flag', label, default: byDefault, read };
}

export function integer<Default extends number | undefined>(
  label: Text,
  [min, max]: readonly [number, number],
  byDefault: Default,
): Field<number | Default> {
  const read = (input: unknown, name: string): number => {
    // People group thousands: 2,500 and 2'500 and 2 500.
    const digits = typed(input).replace(/(?<=\d)[\s,'’_](?=\d{3}(\D|$))/g, '');
    const value = /^[+-]?\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InputError(words.mustBe(name, words.between(min, max), input));
  };
  return { kind: 'integer', label, min, max, default: byDefault, read };
}

/** The first choice is the default, unless another is named. */
export function choice<const Value extends string | number>(
  label: Text,
  pairs: readonly [readonly [Value, Text], ...(readonly [Value, Text])[]],
  byDefault: NoInfer<Value> = pairs[0][0],
): Field<Value> {
  const choices = pairs.map(([value, label]) => ({ value, label }));
  const values = choices.map(({ value }) => value);
  const read = (input: unknown, name: string): Value => oneOf(values, input, name);
  return { kind: 'choice', label, choices, default: byDefault, read };
}

export function oneOf<Value extends string | number>(
  values: readonly Value[],
  input: unknown,
  name: string,
): Value {
  const found = values.find((value) => typed(value) === typed(input));
  if (found !== undefined) return found;
  throw new InputError(words.mustBe(name, words.oneOf(values), input));
}

/** An option with a notation of its own. `parse` throws an `InputError` for bad input. */
export function parsed<Value, Default extends Value | undefined>(
  label: Text,
  placeholder: string,
  parse: (typed: string) => Value,
  byDefault: Default,
): Field<Value | Default> {
  const read = (input: unknown, name: string): Value => {
    if (typeof input === 'string' || typeof input === 'number') return parse(String(input));
    throw new InputError(words.mustBe(name, words.aText, input));
  };
  return { kind: 'text', label, placeholder, default: byDefault, read };
}

/** Checks `input` against the fields and fills in the defaults. */
export function readOptions<Of extends Fields>(fields: Of, input: unknown = {}): Values<Of> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new InputError(words.mustBe('options', words.anObject, input));
  }
  const given = new Map(Object.entries(input));
  for (const name of given.keys()) {
    if (!Object.hasOwn(fields, name)) throw new InputError(words.unknown(name));
  }
  const entries = Object.entries(fields).map(([name, field]) => {
    const value = given.get(name);
    return [name, value === undefined ? field.default : field.read(value, name)];
  });
  return Object.fromEntries(entries);
}
