import { expect, test } from 'vitest';
import { playerName } from './words.ts';

test.each([
  [
    ['bot:ada', 'medium'],
    ['ada', 'medium'],
  ],
  [
    ['bot:ada', 'bot:bo', 'bot:ada', 'bot:bo'],
    ['ada 1', 'bo 2', 'ada 3', 'bo 4'],
  ],
  [
    ['person', 'bot:ada'],
    ['Player', 'ada'],
  ],
  [
    ['person', 'medium'],
    ['Player', 'Computer'],
  ],
  [
    ['medium', 'medium'],
    ['Computer 1', 'Computer 2'],
  ],
  [['bot:a\x1bb'], ['a\ufffdb']],
])('the seats of %j are called %j', (levels, names) => {
  const players = levels.map((level) =>
    level === 'person' ? { kind: 'human' } : { kind: 'bot', level },
  );
  expect(players.map((_, seat) => playerName(players, seat).en)).toEqual(names);
});
