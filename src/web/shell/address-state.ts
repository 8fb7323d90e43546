// A page's state, kept in its address.

import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, valueOrError } from '../../core/errors.ts';
import type { Field, Fields } from '../../core/options.ts';
import { type Params, route, routeParams, stayAt } from './router.ts';

/** A form's values as chosen or typed, unchecked. */
type Typed = Readonly<Record<string, unknown>>;

/**
 * The parameters for the options that differ from their defaults. The first option is always
 * included, so that choosing the defaults is not the same as giving no options.
 */
export function paramsOf(fields: Fields, typed: Typed): Params {
  const written = Object.entries(fields).flatMap(([name, field], index) => {
    const value = `${typed[name] ?? field.default ?? ''}`;
    return index === 0 || value !== `${field.default ?? ''}` ? [[name, value]] : [];
  });
  return Object.fromEntries(written);
}

/** Text, and any value that the field refuses, stays as it is written so that the form can show it. */
function valueIn(field: Field, written: string | undefined): unknown {
  if (!written) return field.default;
  if (field.kind === 'integer' || field.kind === 'text') return written;
  const value = valueOrError(() => field.read(written, ''));
  return value instanceof InputError ? written : value;
}

/** Changes some of a study page's parameters. `undefined` takes one out. */
export function setParams(changes: Readonly<Record<string, string | undefined>>): void {
  const at = route.peek();
  if (at.page !== 'study') return;
  const merged = Object.entries({ ...at.params, ...changes });
  const kept = merged.filter((pair): pair is [string, string] => pair[1] !== undefined);
  stayAt({ ...at, params: Object.fromEntries(kept) });
}

/** Like `useState` for a study page's form. `complete` fills in what the address leaves out. */
export function useAddressOptions(
  fields: Fields,
  complete: (given: Params) => Params,
): [Typed, (typed: Typed) => void] {
  const names = Object.keys(fields);
  const [typed, setTyped] = useState<Typed>(() => {
    const params = complete(routeParams());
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
