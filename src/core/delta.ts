/**
 * What changed between two pieces of plain data, in a form that JSON carries. `[value]` replaces,
 * `[]` removes, and an object holds the changes key by key, so `{}` changes nothing.
 */
export type Delta = readonly [] | readonly [unknown] | { readonly [key: string]: Delta };

type Container = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** It depends on the values alone. Parts that the two share are skipped, which makes it quick. */
export function deltaOf(before: unknown, after: unknown): Delta {
  return changeOf(before, after) ?? {};
}

function changeOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return changeOfList(before, after);
  let changes: Record<string, Delta> | undefined;
  for (const key in after) {
    const change = changeOf(before[key], after[key]);
    if (!change) continue;
    changes ??= {};
    changes[key] = change;
  }
  for (const key in before) {
    if (before[key] !== undefined && !(key in after)) changes = { ...changes, [key]: [] };
  }
  return changes;
}

function changeOfList(before: readonly unknown[], after: readonly unknown[]): Delta | undefined {
  // A list that shrinks, such as a hand, has mostly shifted too.
  if (after.length < before.length) return [after];
  let changes: Record<number, Delta> | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = changeOf(before[index], after[index]);
    if (!change) continue;
    changes ??= {};
    changes[index] = change;
  }
  return changes;
}

/** Makes `after` out of `before` and their delta. What did not change is shared, not copied. */
export function withDelta(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) return delta[0];
  if (!isContainer(before)) return before;
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const [key, change] of Object.entries(delta as Record<string, Delta>)) {
    Reflect.set(after, key, withDelta(before[key], change));
  }
  return after;
}
