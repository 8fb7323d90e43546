// Describes what a page receives, in a form that protocol-1.json pins.
import { createHash } from 'node:crypto';
import type { Field } from '../../src/core/options.ts';
import { Guest, playOn } from './guest.ts';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A value as JSON carries it, with its keys in order. */
function onTheWire(value: unknown): string {
  return JSON.stringify(value, (_key, part) =>
    isObject(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(onTheWire(value)).digest('hex').slice(0, 16);
}

/** Every field of some values with its type, such as `round.trick.leader: number`. */
export function shapeOf(values: readonly unknown[], opaque: readonly string[] = []): string[] {
  function fields(value: unknown, path: string): string[] {
    if (!isObject(value)) return [`${path}: ${value === null ? 'null' : typeof value}`];
    if (Array.isArray(value)) return value.flatMap((item) => fields(item, `${path}[]`));
    return Object.entries(value).flatMap(([key, part]) => {
      const inner = path ? `${path}.${key}` : key;
      return opaque.includes(key) ? [inner] : fields(part, inner);
    });
  }
  return [...new Set(values.flatMap((value) => fields(JSON.parse(onTheWire(value)), '')))].sort();
}

/** The values of an option: all of them, or the ends of its range. A text's cannot be listed. */
export function valuesOf(field: Field): unknown[] {
  if (field.kind === 'choice') return field.choices.map(({ value }) => value);
  if (field.kind === 'integer') return [field.min, field.max];
  return field.kind === 'flag' ? [false, true] : [];
}

/** Plays a game under protocol 1, and gives the shape of all that the host and a watcher get. */
export async function messagesAt(url: string, game: string, options: object): Promise<string[]> {
  const [host, watcher] = [new Guest(url, { protocol: 1 }), new Guest(url, { protocol: 1 })];
  const messages: object[] = [];
  for (const { socket } of [host, watcher]) {
    socket.onAny((event: string, data: unknown) => messages.push({ [event]: data }));
  }
  const code = await host.open(game, options);
  await host.join(code, 'Anna');
  for (const kind of ['again', 'bots']) messages.push({ reply: await host.ask({ kind }) });
  await playOn([host]);
  await watcher.join(code);
  await host.until(({ company }) => company.watchers === 1);
  // These depend on the cards, or are pinned apart.
  return shapeOf(messages, ['delta', 'options', 'turn', 'winners']);
}
