// Holds the solver against scores from other programs, read in place from outside the repository.

import { describe, expect, test } from 'vitest';
import { createSolver, type SolverOptions } from '../../src/node/connect4.ts';
import { noReference, reference } from './reference.ts';

interface Case extends SolverOptions {
  readonly file: string;
  /** The first so many lines; `npm run bench` can check the slow sets in full. */
  readonly lines: number;
}

const CASES: readonly Case[] = [
  { file: 'Test_L3_R1', lines: 1000, book: false },
  { file: 'Test_L2_R1', lines: 1000, book: false },
  { file: 'Test_L1_R1', lines: 1000, book: false },
  { file: 'Test_L2_R2', lines: 1000, book: false },
  { file: 'Test_L1_R2', lines: 200, book: false },
  { file: 'Test_L1_R3', lines: 10, book: false, threads: 2 },
  { file: 'Test_L1_R3', lines: 200, book: true },
  { file: '6x5.txt', lines: Infinity, book: false, width: 6, height: 5 },
  { file: '8x8.txt', lines: Infinity, book: false, width: 8, height: 8 },
];

function linesOf(file: string): string[] {
  return String(reference(`connect4/${file}`))
    .trim()
    .split(/\r?\n/);
}

/** The lines that the solver scores otherwise. */
async function disagreements(lines: readonly string[], options: SolverOptions): Promise<string[]> {
  expect(lines.length).toBeGreaterThan(0);
  const solver = createSolver(options);
  const wrong: string[] = [];
  for (const line of lines) {
    const [moves = '', expected] = line.split(' ');
    const score = await solver.score(Array.from(moves, (digit) => Number(digit) - 1));
    if (score !== Number(expected)) wrong.push(`${line}, not ${score}`);
  }
  await solver.close();
  return wrong;
}

describe.skipIf(noReference)('the reference scores', { timeout: 300_000 }, () => {
  test.each(CASES)('$file, $lines lines, book $book', async ({ file, lines, ...options }) => {
    expect(await disagreements(linesOf(file).slice(0, lines), options)).toEqual([]);
  });

  test('every line short enough for the book', async () => {
    const lines = ['Test_L1_R1', 'Test_L1_R2', 'Test_L1_R3'].flatMap(linesOf);
    expect(
      await disagreements(
        lines.filter((line) => line.indexOf(' ') <= 8),
        {},
      ),
    ).toEqual([]);
  });
});
