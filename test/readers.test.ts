import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatPile, parseCards } from '../src/cards/notation.ts';
import { InputError } from '../src/core/errors.ts';
import { statesOf } from '../src/core/match.ts';
import { fromRecord, parseRecord, toRecord } from '../src/core/record.ts';
import { sum } from '../src/core/statistics.ts';
import { LANGUAGES } from '../src/core/text.ts';
import { fullShoe } from '../src/games/blackjack/casino/table.ts';
import { parseLedger } from '../src/games/blackjack/ledger.ts';
import { readFromShoe } from '../src/games/blackjack/odds/notation.ts';
import { STARTING_CHIPS } from '../src/games/blackjack/options.ts';
import { GAME_NAMES, loadGame } from '../src/games/catalog.ts';
import { position } from '../src/games/connect4/rules.ts';
import { entriesOf, matchFromLog } from '../src/games/jass/jass-kit/log.ts';
import { fromObservation, toObservation } from '../src/games/jass/jass-kit/observation.ts';
import { jass, legalMoves } from '../src/games/jass/schieber/rules.ts';
import { KIT_LINE } from '../src/games/jass/schieber/testing.ts';
import { lineupOf, readContestant } from '../src/node/outside/contestant.ts';
import { programDialect } from '../src/node/outside/dialects.ts';
import { textLines } from '../src/node/text-lines.ts';
import { readRequest } from '../src/server/tables/connection.ts';
import { LIMITS } from '../src/server/tables/limits.ts';
import { entryFor, entryForOpen } from '../src/server/tables/table/decide.ts';
import { Presence } from '../src/server/tables/table/presence.ts';
import { TableState } from '../src/server/tables/table/table-state.ts';
import { timeout } from '../src/terminal/cli/common-fields.ts';
import { readResults } from '../src/terminal/tournament/results.ts';
import { parseSavedGame } from '../src/web/storage/saved-game.ts';
import { scratchFolder } from './program/run.ts';

const STORED = 'test/fixtures/format-1';
const RECORDS = readdirSync(`${STORED}/games`).map((name) => [
  name,
  readFileSync(`${STORED}/games/${name}`, 'utf8'),
]);

const word = fc.constantFrom(
  ...['S1', 'h13', 'Q♠', 'D♠', '10H', 'S0', 'S14', 'A', '7', '-1', '1e9', '99999999999999999999'],
  ...['shuffle', 'bet', 'push', 'flip', 'hearts', '7x6', '__proto__', 'constructor', 'length'],
  ...[' ', ' ', ',', ';', '->', '/', '\r\n', '\t', '\0', '\x1b[2J', '\ufeff', '\u202e', '\ud800'],
);
const junkText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(word, { maxLength: 8 }).map((words) => words.join('')),
  word.map((it) => it.repeat(5000)),
);
const junk = fc.oneof(junkText, fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 12 }));

/** The value with one part, at any depth, replaced by junk or by its neighbour, or left out. */
function tampered(value) {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return junk;
  const inside = fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      fc
        .oneof(
          { weight: 6, arbitrary: tampered(value[key]) },
          { weight: 2, arbitrary: fc.constantFrom(...Object.values(value)) },
          { weight: 1, arbitrary: fc.constant(undefined) },
        )
        .map((part) =>
          Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }),
        ),
    );
  return fc.oneof({ weight: 1, arbitrary: junk }, { weight: 9, arbitrary: inside });
}

function tamperedJson(json) {
  const cut = fc.nat(json.length).map((length) => json.slice(0, length));
  const changed = tampered(JSON.parse(json)).map((value) => JSON.stringify(value));
  return fc.oneof({ weight: 9, arbitrary: changed }, { weight: 1, arbitrary: cut });
}

/** A refusal is an `InputError` whose cause is one short, printable line in each language. */
async function answersOrRefuses(inputs, read, numRuns = 300) {
  let refusals = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const language of LANGUAGES) expect(error.text[language]).toMatch(/^\P{Cc}{1,400}$/u);
      refusals++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
  // Otherwise one of the two branches above was never tested.
  expect(refusals).toBeGreaterThan(0);
  expect(refusals).toBeLessThan(numRuns);
}

test('lists of cards', () =>
  answersOrRefuses(junkText, (typed) => {
    const cards = parseCards(typed);
    expect(parseCards(formatPile(cards))).toEqual(cards);
  }));

test("Blackjack's cards without suits", () =>
  answersOrRefuses(fc.array(junkText, { maxLength: 3 }), (lists) =>
    expect(readFromShoe(lists, fullShoe(1))).toHaveLength(lists.length),
  ));

test('Puissance 4 positions', () => {
  const moves = fc.oneof(junkText, fc.stringMatching(/^[0-9 ,]{0,50}$/));
  const size = fc.oneof(fc.constantFrom('7x6', '4', '12x12'), junkText);
  return answersOrRefuses(fc.tuple(moves, size), ([typed, size]) => {
    const { board, played } = position(typed, { size });
    expect(board.columns.flat()).toHaveLength(played.length);
  });
});

test.each(GAME_NAMES)('the options of %s', async (name) => {
  const game = await loadGame(name);
  const options = fc.dictionary(fc.constantFrom(...Object.keys(game.fields), 'other'), junk, {
    maxKeys: 2,
  });
  await answersOrRefuses(options, (input) => {
    const read = game.options(input);
    expect(game.options(read)).toEqual(read);
    expect(game.turn(game.start(read))).toBeDefined();
  });
});

describe.each(RECORDS)('the record %s', (_name, json) => {
  async function open(text) {
    const record = parseRecord(text);
    return fromRecord(await loadGame(record.game), record);
  }

  test('tampered with', () =>
    answersOrRefuses(
      tamperedJson(json),
      async (text) => {
        const match = await open(text);
        expect(fromRecord(match.game, toRecord(match)).state).toEqual(match.state);
      },
      150,
    ));

  test('with any move at any point', async () => {
    const match = await open(json);
    const moves = fc.oneof(junkText, fc.constantFrom(...toRecord(match).moves));
    await answersOrRefuses(
      fc.tuple(fc.constantFrom(...statesOf(match)), moves),
      ([state, typed]) => {
        const { game } = match;
        const move = game.parseMove(typed);
        game.play(state, move);
        if (game.turn(state) !== 'chance') expect(game.moves(state)).toContainEqual(move);
      },
    );
  });
});

test("a browser's saved games", () => {
  const storage = JSON.parse(readFileSync(`${STORED}/browser-storage.json`, 'utf8'));
  const games = Object.keys(storage).filter((key) => key.startsWith('tapis:game:'));
  return answersOrRefuses(fc.oneof(...games.map((key) => tamperedJson(storage[key]))), (json) => {
    const saved = parseSavedGame(json);
    expect(saved.record.moves).toEqual(JSON.parse(json).record.moves);
    expect(parseSavedGame(JSON.stringify(saved))).toEqual(saved);
  });
});

test.each([STORED, `${STORED}-ledger`])(
  'the bankroll of %s keeps the total in its file',
  (folder) =>
    answersOrRefuses(tamperedJson(readFileSync(`${folder}/bankroll.json`, 'utf8')), (json) => {
      const gained = sum(parseLedger(json).map(({ chips }) => chips));
      expect(Math.max(0, STARTING_CHIPS + gained)).toBe(JSON.parse(json).chips);
    }),
);

test("a line of jass-kit's log", () =>
  answersOrRefuses(
    tamperedJson(KIT_LINE),
    (line) => expect(matchFromLog(entriesOf(line)[0]).state.phase).toBe('over'),
    600,
  ));

test("jass-kit's observations", () => {
  const observations = statesOf(matchFromLog(JSON.parse(KIT_LINE)))
    .filter((state) => typeof jass.turn(state) === 'number')
    .map((state) => JSON.stringify(toObservation(jass.view(state, jass.turn(state)))));
  return answersOrRefuses(
    fc.oneof(...observations.map((json) => tampered(JSON.parse(json)))),
    (data) => expect(legalMoves(fromObservation(data))).not.toHaveLength(0),
    600,
  );
});

test('a file of lines, whatever its bytes', () => {
  const starts = fc.constantFrom(
    [],
    [0x1f, 0x8b, 8],
    [0xff, 0xfe],
    [0xfe, 0xff],
    [0xef, 0xbb, 0xbf],
  );
  const chunks = fc.tuple(starts, fc.array(fc.uint8Array({ maxLength: 60 }), { maxLength: 4 }));
  return answersOrRefuses(chunks, async ([start, rest]) => {
    const bytes = (async function* () {
      yield* [Uint8Array.from(start), ...rest];
    })();
    for await (const line of textLines(bytes, 20)) expect(line).toMatch(/^[^\r\n]{0,21}$/);
  });
});

test('a player as it is typed', () => {
  const part = fc.constantFrom(
    ...'exec:|Ada|=|easy|http://|bot.py|examples/bots|"|\'| |\t|\x1b'.split('|'),
  );
  const typed = fc.array(part, { maxLength: 6 }).map((parts) => parts.join(''));
  return answersOrRefuses(typed, (player) => {
    const found = lineupOf([readContestant(player, ['easy'])]).contestants;
    expect(found).not.toHaveLength(0);
    for (const { command } of found) expect(command?.[0]).not.toBe('');
  });
});

test('a timeout', () =>
  answersOrRefuses(fc.oneof(junk, fc.stringMatching(/^[0-9 ,.]{1,6}$/)), (typed) =>
    expect(timeout.read(typed, '--timeout')).toSatisfy((it) => it >= 0.001 && it <= 3600),
  ));

test.each(GAME_NAMES)("a program's answer in %s is a move or is unreadable", async (name) => {
  const game = await loadGame(name);
  const dialect = programDialect(game, game.options(), 1000);
  const property = fc.property(junkText, (line) => {
    const { sent, move, failure } = dialect.answer(line, []);
    expect([sent, failure]).toEqual([line, move === undefined ? 'unreadable' : undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['tournament-1', 'tournament-2'])('the journal of %s', (fixture) => {
  const lines = readFileSync(`test/fixtures/${fixture}/journal.jsonl`, 'utf8').split('\n');
  const folder = scratchFolder();
  const journals = fc
    .nat(lines.length - 1)
    .chain((at) => tamperedJson(lines[at]).map((line) => lines.with(at, line).join('\n')));
  return answersOrRefuses(
    journals,
    async (journal) => {
      writeFileSync(join(folder, 'journal.jsonl'), journal);
      const { standings } = (await readResults(folder)).result;
      for (const { score, faults } of standings) expect(score + faults).not.toBeNaN();
    },
    100,
  );
});

test("an online table's messages", async () => {
  const open = {
    kind: 'open',
    game: 'connect4',
    options: { size: '7x6' },
    level: 'easy',
    name: '',
  };
  const presence = new Presence(LIMITS);
  async function tableFor(started: boolean) {
    const table = await TableState.from(await entryForOpen('host', open), 0);
    const situation = { table, presence, limits: LIMITS };
    if (started) table.apply(await entryFor(situation, 'host', { kind: 'bots' }));
    return situation;
  }
  const messages = [
    open,
    { kind: 'join', code: 'ABCDEFGHJK', name: 'Zoé' },
    { kind: 'move', position: 0, move: '4' },
    { kind: 'take', seat: 1, name: 'Zoé' },
    { kind: 'swap', seat: 1 },
    { kind: 'standIn', seat: 0 },
    { kind: 'setup', game: 'jass', options: {}, level: 'easy' },
    { kind: 'name', name: 'Zoé' },
    { kind: 'bots' },
    { kind: 'again' },
  ];
  const inputs = fc.tuple(
    fc.oneof(...messages.map(tampered)),
    fc.boolean(),
    fc.constantFrom('host', 'stranger'),
  );
  await answersOrRefuses(
    inputs,
    async ([data, started, person]) => {
      const request = readRequest(data, LIMITS.messageBytes);
      if (request.kind === 'open') return entryForOpen(person, request);
      const situation = await tableFor(started);
      const entry = await entryFor(situation, person, request);
      if (!entry || person === 'host') return;
      // All that a stranger can do is sit down beside the host.
      expect(entry).toMatchObject({ kind: 'seating', seating: { host: 'host' } });
      expect(entry.seating.seats[0]).toEqual(situation.table.seating.seats[0]);
    },
    1500,
  );
});
