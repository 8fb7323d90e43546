import { InputError } from './errors.ts';
import { fold, quote, type Text, text, verbatim } from './text.ts';

/** One option of a game or a command. Flags, menus and forms are all made from these. */
export type Field<Value = unknown> = {
  readonly label: Text;
  readonly default: Value;
  /** Checks a value, or parses what a person typed for it. An error calls the option `name`. */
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

/** The error for an option whose value is not what is `wanted`. */
export function mustBe(name: string, wanted: Text, input: unknown): InputError {
  return new InputError(
    text(
      `${name} must be ${wanted.en}, not ${quote(input)}`,
      `${name} doit être ${wanted.fr}, et non ${quote(input)}`,
      `${name} muss ${wanted.de} sein, nicht ${quote(input)}`,
    ),
  );
}

export function unknownOption(name: string): Text {
  const option = quote(name);
  return text(
    `unknown option ${option}`,
    `option inconnue : ${option}`,
    `unbekannte Option ${option}`,
  );
}

function typed(input: unknown): string {
  return typeof input === 'string' || typeof input === 'number' ? fold(String(input)) : '';
}

export function flag(label: Text, byDefault = false): Field<boolean> {
  const read = (input: unknown, name: string): boolean =>
    typeof input === 'boolean' ? input : oneOf(['true', 'false'], input, name) === 'true';
  return { kind: 'flag', label, default: byDefault, read };
}

export function integer<Default extends number | undefined>(
  label: Text,
  [min, max]: readonly [number, number],
  byDefault: Default,
): Field<number | Default> {
  const read = (input: unknown, name: string): number => {
    // Accepts thousands separators: 2,500 or 2'500 or 2 500.
    const digits = typed(input).replace(/(?<=\d)[\s,'’_](?=\d{3}(\D|$))/g, '');
    const value = /^[+-]?\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= min && value <= max) return value;
    const wanted = text(
      `a whole number from ${min} to ${max}`,
      `un nombre entier de ${min} à ${max}`,
      `eine ganze Zahl von ${min} bis ${max}`,
    );
    throw mustBe(name, wanted, input);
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
  const [others, last] = [values.slice(0, -1).join(', '), String(values.at(-1))];
  const list = text(`${others} or ${last}`, `${others} ou ${last}`, `${others} oder ${last}`);
  throw mustBe(name, others === '' ? verbatim(last) : list, input);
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
    throw mustBe(name, text('a text', 'un texte', 'ein Text'), input);
  };
  return { kind: 'text', label, placeholder, default: byDefault, read };
}

/** Checks `input` against the fields and fills in the defaults. */
export function readOptions<Of extends Fields>(fields: Of, input: unknown = {}): Values<Of> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw mustBe('options', text('an object', 'un objet', 'ein Objekt'), input);
  }
  const given = new Map(Object.entries(input));
  for (const name of given.keys()) {
    if (!Object.hasOwn(fields, name)) throw new InputError(unknownOption(name));
  }
  const entries = Object.entries(fields).map(([name, field]) => {
    const value = given.get(name);
    return [name, value === undefined ? field.default : field.read(value, name)];
  });
  return Object.fromEntries(entries);
}
