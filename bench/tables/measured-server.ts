import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../src/core/errors.ts';
import type { Reading, Subject } from './server.ts';

export interface Options {
  readonly seconds: number;
  readonly folder: string;
}

export interface MeasuredServer {
  readonly url: string;
  /** `memory` collects the garbage first. */
  read(wanted: 'cpu' | 'memory'): Promise<Reading>;
}

/** Runs a server in a process of its own, with an empty folder for its logs. */
export async function withServer<Result>(
  options: Options,
  subjectFor: (folder: string) => Subject,
  use: (server: MeasuredServer, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(options.folder, 'tapis-bench-'));
  const child = fork(
    new URL('./server.ts', import.meta.url),
    [JSON.stringify(subjectFor(folder))],
    {
      execArgv: [...process.execArgv, '--expose-gc'],
    },
  );
  const read: MeasuredServer['read'] = async (wanted) => {
    child.send(wanted);
    return (await once(child, 'message'))[0];
  };
  try {
    const [url] = await once(child, 'message');
    return await use({ url, read }, folder);
  } finally {
    child.disconnect();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}

export function p99(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.floor(sorted.length * 0.99));
}

export function printRow(...cells: readonly (string | number)[]): void {
  const written = cells.map((it) => (typeof it === 'string' ? it : it.toFixed(it < 10 ? 1 : 0)));
  console.log(`| ${written.join(' | ')} |`);
}

export function printHead(...names: readonly string[]): void {
  printRow(...names);
  printRow(...names.map(() => '---'));
}
