import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../../core/match.ts';
import { printable } from '../../../core/text.ts';
import { type Credentials, MAX_PAST_MOVES, PROTOCOL, type Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable));

const protocol = v.pipe(count, v.minValue(1), v.maxValue(PROTOCOL));

const credentialsSchema = v.object({
  protocol,
  token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
});

const requestSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), position: count, move: v.string() }),
  v.strictObject({
    kind: v.literal('open'),
    game: v.string(),
    options: v.unknown(),
    level: v.string(),
    name,
  }),
  v.strictObject({ kind: v.literal('join'), code: v.string(), name }),
  v.strictObject({ kind: v.literal('sit'), seat: count }),
  v.strictObject({ kind: v.literal('swap'), seat: count }),
  v.strictObject({ kind: v.literal('name'), name }),
  v.strictObject({ kind: v.literal('bots') }),
  v.strictObject({ kind: v.literal('again') }),
  v.strictObject({ kind: v.literal('rematch') }),
  v.strictObject({
    kind: v.literal('past'),
    position: count,
    count: v.pipe(count, v.maxValue(MAX_PAST_MOVES)),
  }),
  v.strictObject({ kind: v.literal('peek'), code: v.string(), from: count }),
]);

export function readCredentials(data: Readonly<Record<string, unknown>>): Credentials {
  if (v.is(credentialsSchema, data)) return data;
  throw new Refusal(v.is(protocol, data.protocol) ? 'malformed' : 'protocol');
}

export function readRequest(data: unknown, maxBytes: number): Request {
  const result = v.safeParse(requestSchema, data, { abortEarly: true });
  if (!result.success) {
    throw new Refusal(result.issues[0].type === 'max_length' ? 'long-name' : 'malformed');
  }
  if (bytesOf(data) > maxBytes) throw new Refusal('too-large');
  return result.output;
}

function bytesOf(data: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(data));
  } catch {
    // Thousands of nested brackets overflow the stack.
    return Infinity;
  }
}
