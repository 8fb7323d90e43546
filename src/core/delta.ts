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

/** The changes that `deltaJson` has written, by the very parts that they were between. */
export type SharedChanges = { before: unknown; after: unknown; json: string | undefined }[];

/**
 * The JSON of `deltaOf`. The seats' views mostly hold the same parts. Calls that are given the same
 * `shared` compare and write each such part once.
 */
export function deltaJson(before: unknown, after: unknown, shared: SharedChanges = []): string {
  if (!isRecord(before) || !isRecord(after)) return JSON.stringify(deltaOf(before, after));
  let json = '';
  for (const key in after) {
    const change = before[key] !== after[key] && sharedChange(before[key], after[key], shared);
    if (change) json += `,${JSON.stringify(key)}:${change}`;
  }
  for (const key in before) {
    if (before[key] !== undefined && !(key in after)) json += `,${JSON.stringify(key)}:[]`;
  }
  return `{${json.slice(1)}}`;
}

function isRecord(value: unknown): value is Container {
  return isContainer(value) && !Array.isArray(value);
}

function sharedChange(before: unknown, after: unknown, shared: SharedChanges): string | undefined {
  for (const known of shared) {
    if (known.before === before && known.after === after) return known.json;
  }
  const change = changeOf(before, after);
  const json = change && JSON.stringify(change);
  shared.push({ before, after, json });
  return json;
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
