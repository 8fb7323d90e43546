import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openBrowser } from '../io/open-browser.ts';
import { run } from './web.ts';

vi.mock('../io/open-browser.ts');

let folder: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tapis-'));
  await writeFile(join(folder, 'index.html'), 'home');
});

afterEach(async () => {
  vi.resetAllMocks();
  await rm(folder, { recursive: true });
});

function nextLine(stream: 'log' | 'error'): Promise<string> {
  return new Promise((resolve) => vi.spyOn(console, stream).mockImplementation(resolve));
}

test.each(['SIGINT', 'SIGTERM'] as const)('serves on loopback until %s', async (signal) => {
  const printed = nextLine('log');
  const running = run({ port: 0, host: '127.0.0.1', open: false }, { language: 'en' }, folder);
  const [url = ''] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await printed) ?? [];
  expect(await (await fetch(url)).text()).toBe('home');
  expect(openBrowser).not.toHaveBeenCalled();
  process.emit(signal);
  await running;
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});

test('without a browser it says so and goes on serving', async () => {
  vi.mocked(openBrowser).mockResolvedValue(false);
  const [printed, warned] = [nextLine('log'), nextLine('error')];
  const running = run({ port: 0, host: '127.0.0.1', open: true }, { language: 'fr' }, folder);
  expect(await warned).toContain('Ouvrez cette adresse vous-même');
  const [url = ''] = vi.mocked(openBrowser).mock.lastCall ?? [];
  expect(await printed).toContain(url);
  expect((await fetch(url)).ok).toBe(true);
  process.emit('SIGINT');
  await running;
});
