import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../../core/match.ts';
import { printable } from '../../../core/text.ts';
import { type Credentials, MAX_PAST_MOVES, PROTOCOL, type Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable));

const secret = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const gameChoice = { game: v.string(), options: v.unknown(), level: v.string() };

const credentialsSchema = v.object({
  protocol: v.literal(PROTOCOL),
  token: secret,
  app: v.optional(v.string()),
});

const requestSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), position: count, move: v.string() }),
  v.strictObject({ kind: v.literal('open'), ...gameChoice, name }),
  v.strictObject({ kind: v.literal('setup'), ...gameChoice }),
  v.strictObject({ kind: v.literal('join'), code: v.string(), name, key: v.optional(v.string()) }),
  v.strictObject({ kind: v.literal('take'), seat: count, name }),
  v.strictObject({ kind: v.picklist(['swap', 'free', 'standIn']), seat: count }),
  v.strictObject({ kind: v.literal('name'), name }),
  v.strictObject({ kind: v.literal('handOver'), key: secret }),
  v.strictObject({ kind: v.picklist(['bots', 'resume', 'again', 'rematch']) }),
  v.strictObject({
    kind: v.literal('past'),
    position: count,
    count: v.pipe(count, v.maxValue(MAX_PAST_MOVES)),
  }),
  v.strictObject({ kind: v.literal('peek'), code: v.string(), from: count }),
]);

export function readCredentials(data: Readonly<Record<string, unknown>>): Credentials {
  if (v.is(credentialsSchema, data)) return data;
  throw new Refusal(data.protocol === PROTOCOL ? 'malformed' : 'protocol');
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
