import { expect, test } from 'vitest';
import {
  allowsUndo,
  catalog,
  choosesStarter,
  describeGame,
  GAME_NAMES,
  hasLevel,
  loadBot,
} from './catalog.ts';

test.each(['random', 'easy', 'medium'])(
  'a Bataille record that names %s plays on',
  async (level) => {
    expect(hasLevel(catalog.bataille, level)).toBe(true);
    expect((await loadBot('bataille', level))()).toBe('flip');
  },
);

test.each(['expert', 'constructor'])('Puissance 4 has no bot for the level %s', async (level) => {
  expect(await loadBot('connect4', level)).toBeUndefined();
});

test('only Puissance 4 takes moves back, and lets the person choose who starts', async () => {
  const games = await Promise.all(GAME_NAMES.map(describeGame));
  expect(games.filter(allowsUndo).map(({ name }) => name)).toEqual(['connect4']);
  expect(games.filter(choosesStarter).map(({ name }) => name)).toEqual(['connect4']);
});
