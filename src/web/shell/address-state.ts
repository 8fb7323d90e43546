// A page's state, kept in its address.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Field, Fields } from '../../core/options.ts';
import { type Params, route, routeParams, stayAt } from './router.ts';

/** A form's values as chosen or typed, unchecked. */
type Typed = Readonly<Record<string, unknown>>;

/**
 * Options as an address has them: those that differ from their defaults. The first is always
 * there, so that "the defaults" differs from "no options given".
 */
export function paramsOf(fields: Fields, typed: Typed): Params {
  const written = Object.entries(fields).flatMap(([name, field], index) => {
    const value = `${typed[name] ?? field.default ?? ''}`;
    return index === 0 || value !== `${field.default ?? ''}` ? [[name, value]] : [];
  });
  return Object.fromEntries(written);
}

/** A value that the field refuses is left as it is written, for the form to say what is wrong. */
function valueIn(field: Field, written: string | undefined): unknown {
  if (!written) return field.default;
  if (field.kind === 'flag') return { true: true, false: false }[written] ?? written;
  if (field.kind !== 'choice') return written;
  return field.choices.find(({ value }) => `${value}` === written)?.value ?? written;
}

/** Changes some of a study page's parameters. `undefined` takes one out. */
export function setParams(changes: Readonly<Record<string, string | undefined>>): void {
  const at = route.peek();
  if (at.page !== 'study') return;
  const merged = Object.entries({ ...at.params, ...changes });
  const kept = merged.filter((pair): pair is [string, string] => pair[1] !== undefined);
  stayAt({ ...at, params: Object.fromEntries(kept) });
}

/** Like `useState` for a study page's form. `initial` serves an address that has none of the fields. */
export function useAddressOptions(
  fields: Fields,
  initial: () => Typed = () => ({}),
): [Typed, (typed: Typed) => void] {
  const names = Object.keys(fields);
  const [typed, setTyped] = useState<Typed>(() => {
    const given = names.some((name) => name in routeParams());
    const params = given ? routeParams() : paramsOf(fields, initial());
    const values = Object.entries(fields).map(([name, it]) => [name, valueIn(it, params[name])]);
    return Object.fromEntries(values);
  });
  useLayoutEffect(() => {
    const params = paramsOf(fields, typed);
    setParams(Object.fromEntries(names.map((name) => [name, params[name]])));
  }, [typed]);
  return [typed, setTyped];
}

/** The move at which a past game stands, if the address names one. */
export function useAddressMove(total: number): [number | undefined, (move: number) => void] {
  const at = route.value;
  if (at.page !== 'replay' && at.page !== 'review') return [undefined, () => {}];
  const move = at.move === undefined ? undefined : Math.min(at.move, total);
  return [move, (next) => stayAt({ ...at, move: next })];
}
