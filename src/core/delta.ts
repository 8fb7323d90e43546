/**
 * The difference between two JSON values. `[value]` replaces a value, `[]` removes it, and an
 * object holds the changes to each key or index, so `{}` changes nothing.
 */
export type Delta = readonly [] | readonly [unknown] | { readonly [key: string]: Delta };

type Container = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** Equal inputs give equal deltas. It is quick when the two values share most of their parts. */
export function deltaOf(before: unknown, after: unknown): Delta {
  return changeOf(before, after) ?? {};
}

function changeOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];
  // When an array shrinks, as a hand does, most of its items have moved too.
  if (Array.isArray(before) && Array.isArray(after) && after.length < before.length) return [after];
  const changes: Record<string, Delta> = {};
  for (const key of Object.keys({ ...after, ...before })) {
    const change = changeOf(before[key], after[key]);
    if (change) changes[key] = change;
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Applies a delta. The result shares its unchanged parts with `before`. */
export function withDelta(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) return delta[0];
  if (!isContainer(before)) return before;
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const [key, change] of Object.entries(delta as Record<string, Delta>)) {
    Reflect.set(after, key, withDelta(before[key], change));
  }
  return after;
}
