// An installed app can be older than its server. It throws on an option that it does not know, and
// calls the deals altered if a view differs from its own. The release wrote protocol-1.json.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { digestOf, messagesAt, shapeOf, valuesOf } from '../../../test/tables/protocol.ts';
import { startTables } from '../../../test/tables/server.ts';
import { statesOf } from '../../core/match.ts';
import { fromRecord } from '../../core/record.ts';
import { GAME_NAMES, loadGame } from '../../games/catalog.ts';
import { PROTOCOL } from './messages.ts';
import { protocolOf } from './table/table.ts';

const PINNED = JSON.parse(readFileSync('test/tables/protocol-1.json', 'utf8'));

/** By game and name, a value for each text option that came after protocol 1. */
const LATER_TEXTS: Record<string, Record<string, string>> = {
  jass: { multipliers: '1 1 2 2 3 3' },
};

const ADVICE = `A released app cannot follow this. Leave protocol-1.json as it is. Keep what is new
undefined unless a table asks for it, have the game's \`protocol(options)\` return a newer protocol
for such a table, and raise PROTOCOL to it. See "Versions" in docs/table-protocol.md`;

function expectNewerProtocol(game, given: object): void {
  const protocol = protocolOf({ game, options: game.options(given) });
  const advice = `${game.name} with ${JSON.stringify(given)}: ${ADVICE}`;
  expect(protocol, advice).toBeGreaterThan(1);
  expect(protocol, advice).toBeLessThanOrEqual(PROTOCOL);
}

test('a game for several seats is in protocol 1, or asks for a newer one', async () => {
  const games = await Promise.all(GAME_NAMES.map(loadGame));
  const atTables = games.filter((game) => game.seats(game.options()) > 1);
  expect(atTables.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(PINNED)));
  for (const game of atTables) if (!(game.name in PINNED)) expectNewerProtocol(game, {});
});

describe.for(Object.keys(PINNED))('%s under protocol 1', async (name) => {
  const [game, pinned] = [await loadGame(name), PINNED[name]];

  test('keeps its options, and any other option or value asks for a newer protocol', () => {
    const fields = Object.entries(game.fields);
    const offered = Object.fromEntries(fields.map(([key, field]) => [key, valuesOf(field)]));
    for (const [key, values] of Object.entries<unknown[]>(pinned.options)) {
      expect(offered, ADVICE).toHaveProperty(key);
      for (const value of values) {
        const options = { ...game.options(), [key]: game.fields[key].read(value, key) };
        expect(protocolOf({ game, options }), `${key} ${value} is in protocol 1`).toBe(1);
      }
    }
    for (const [key, field] of fields) {
      const known = pinned.options[key];
      if (!known && field.kind === 'text') {
        const example = LATER_TEXTS[name]?.[key];
        expect(example, `Add a value of ${key} to LATER_TEXTS. ${ADVICE}`).toBeDefined();
        expectNewerProtocol(game, { [key]: example });
      }
      for (const value of offered[key]) {
        if (known?.includes(value)) continue;
        const sent = game.options({ [key]: value })[key] !== undefined;
        if (sent) expectNewerProtocol(game, { [key]: value });
      }
    }
  });

  test('gives every seat the views that the release computes', () => {
    const matches = pinned.games.map(({ options, moves }) => {
      const players = Array(game.seats(game.options(options))).fill({ kind: 'human' });
      const record = { version: 1, game: name, options, players, moves: moves.split(',') };
      const match = fromRecord(game, record);
      expect(JSON.parse(JSON.stringify(match.options)), ADVICE).toEqual(options);
      expect(protocolOf(match)).toBe(1);
      return match;
    });
    const views = matches.map((match) =>
      statesOf(match).flatMap((state) =>
        [...match.players.keys(), undefined].map((seat) => game.view(state, seat)),
      ),
    );
    expect(shapeOf(views.flat()), ADVICE).toEqual(pinned.view);
    expect(views.map(digestOf), ADVICE).toEqual(pinned.games.map(({ digest }) => digest));
  });

  test('sends the events and replies that the release sends', async () => {
    const { url } = await startTables();
    const messages = await messagesAt(url, name, pinned.games[0].options);
    expect(messages, ADVICE).toEqual(pinned.messages);
  });
});
