import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BIN, environment, scratchFolder } from './run.ts';

export const noTmux = spawnSync('tmux', ['-V']).status !== 0;
if (noTmux && process.env.CI)
  throw new Error('The terminal screens are tested in tmux: install it');
if (noTmux) console.warn('Skipped the terminal screens: tmux is not installed.');

/** A shell in a real pseudo-terminal of 80 by 24, in which `tapis` is the built program. */
export function terminal(home = scratchFolder()) {
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'tmux'), ...args], {
      cwd: home,
      env: { ...environment(home), PS1: '$ ' },
      encoding: 'utf8',
    });
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'bash --norc');
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p');
  const type = (line) => tmux('send-keys', '-l', `${line}\n`);
  type(`tapis() { "${process.execPath}" "${BIN}" "$@"; }; clear`);
  return {
    home,
    screen,
    type,
    /** The screen with its colours. */
    coloured: () => tmux('capture-pane', '-p', '-e'),
    /** Keys by their tmux names: `4`, `Enter`, `Left`, `C-c`. */
    press: (...keys) => tmux('send-keys', ...keys),
    resize: (columns, rows) => tmux('resize-window', '-x', `${columns}`, '-y', `${rows}`),
    /** Expands a tmux format, such as `#{cursor_flag}`. */
    ask: (format) => tmux('display-message', '-p', format).trim(),
    shows: (pattern) => expect.poll(screen, { timeout: 60_000, interval: 40 }).toMatch(pattern),
  };
}
