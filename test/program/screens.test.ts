import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { noTmux, terminal } from './pty.ts';

const saved = ({ home }) => JSON.parse(readFileSync(join(home, 'game.json'), 'utf8'));

function signal(pty, name) {
  execFileSync('pkill', [`-${name}`, '-P', pty.ask('#{pane_pid}')]);
}

describe.skipIf(noTmux)('on a terminal', () => {
  test('the menu opens a game, and comes back after it', async () => {
    const pty = terminal();
    pty.type('tapis');
    await pty.shows('What shall we play?');
    pty.press('Down', 'Down', 'Enter');
    await pty.shows('Square board');
    pty.press('Enter');
    await pty.shows('The computer played column');
    pty.press('q');
    await pty.shows('Resume the last game');
    pty.press('1');
    await pty.shows('d draw');
    pty.press('q');
    await pty.shows(/Blackjack[\s\S]*What shall we play/);
  });

  test('the menu leaves a long text on the screen until it has been read', async () => {
    const pty = terminal();
    pty.type('tapis');
    await pty.shows('What shall we play?');
    pty.press('Down', 'Enter');
    await pty.shows('Rules');
    const lines = pty.screen().split('\n');
    const [first, rules] = ['●', '○ Rules'].map((it) =>
      lines.findIndex((line) => line.includes(it)),
    );
    pty.press(...Array(rules - first).fill('Down'), 'Enter');
    await pty.shows(/trump[\s\S]*Back to the menu/);
    pty.press('Enter');
    await pty.shows('Play in the browser');
  });

  test('Blackjack keeps a tally from hand to hand', async () => {
    const pty = terminal();
    pty.type('tapis blackjack --deck "S13 H1 D12 C13 C12 C11"');
    await pty.shows('d draw');
    pty.press('x');
    await pty.shows('That key does nothing');
    pty.press('d', 'D', 'd', 's');
    await pty.shows('You won, your score was 21 and the computer scored 30');
    pty.press('Enter', 's');
    await pty.shows('Won 1 · Lost 1');
  });

  test('two people play Puissance 4 with keys and arrows, and see the winning line', async () => {
    const pty = terminal();
    pty.type('tapis connect4 --size 4 --humans 2');
    await pty.shows('1-4 play');
    pty.press('1', '1', '1', '1', '1');
    await pty.shows('Column 1 is full.');
    pty.press('Right', 'Enter', '3', '2', '3', '2', '3', '2');
    await pty.shows('Player 1 wins!');
    expect(pty.screen().match(/\[●\]/g)).toHaveLength(4);
  });

  test("undo takes back the person's move and the answer to it, in the save too", async () => {
    const pty = terminal();
    pty.type('tapis connect4 --level first --save game.json');
    await pty.shows('1-8 play');
    pty.press('5');
    await pty.shows(/You played column 5.\s+The computer played column 1/);
    pty.press('u');
    await pty.shows('Move taken back');
    pty.press('q');
    await pty.shows('Game saved');
    expect(saved(pty).moves).toEqual(['1']);
  });

  test('Jass explains an illegal card and plays a round to its summary', async () => {
    const pty = terminal();
    const hands =
      'S6 S7 S9 D6 D8 C6 C8 H6 H8  S8 S10 S12 D9 D11 C7 C9 H7 H9  S11 S13 D10 D12 C10 C12 H10 H12 H1';
    pty.type(`tapis jass --rounds 1 --rules romandie --deck "${hands}" --save game.json`);
    await pty.shows('↵ play');
    const { moves } = saved(pty);
    expect(moves[0]).toContain('shuffle S6 S7 S9');
    const illegal = [...'123456789'].find((key) => !pty.screen().split('\n')[17].includes(key));
    pty.press(illegal);
    await pty.shows(/you must/i);
    await expect
      .poll(() => pty.press('Enter') + pty.screen(), { timeout: 120_000, interval: 30 })
      .toMatch(/wins?, \d+ to \d+/);
    expect(pty.screen()).toMatch(/Card points +\d+ +\d+/);
  });

  test('people at one keyboard do not see each other’s Jass cards', async () => {
    const pty = terminal();
    pty.type('tapis jass --humans 4 --deck D7');
    await pty.shows('Player 1, take the keyboard');
    expect(pty.screen()).not.toContain('7♦');
    pty.press('Enter');
    await pty.shows('7♦');
    pty.press('p');
    await pty.shows('Player 3, take the keyboard');
    expect(pty.screen()).not.toContain('7♦');
  });

  test('Bataille goes step by step, then by itself', async () => {
    const pty = terminal();
    pty.type('tapis war --lang fr --piles "S1 S7 S13 / H1 H8 H9"');
    await pty.shows('0 pli');
    pty.press('Space');
    await pty.shows('Bataille !');
    pty.press('a');
    await pty.shows(/Joueur \d gagne|sans fin/);
  });

  test.each(['en', 'fr', 'de'])('the longest rules fit the screen in %s', async (language) => {
    const pty = terminal();
    pty.type(`tapis jass --lang ${language}`);
    await pty.shows('Tapis · Jass');
    pty.press('?');
    await pty.shows(/J=20|V=20|B=20/);
    expect(pty.screen()).toMatch(
      /1000\s+(points\s+wins|points\s+gagne|Punkte\s+erreicht,\s+gewinnt)/,
    );
  });

  test('the screen follows a resize', async () => {
    const pty = terminal();
    pty.type('tapis connect4');
    await pty.shows('q quit');
    pty.resize(50, 15);
    await pty.shows('Enlarge the window');
    pty.resize(120, 40);
    await pty.shows(/^ {21}Tapis · Puissance 4/);
  });

  test('NO_COLOR leaves out colour, and the discs differ by shape', async () => {
    const pty = terminal();
    pty.type('NO_COLOR=1 tapis connect4');
    await pty.shows('○ red');
    expect(pty.coloured()).not.toContain('\x1b[');
    pty.press('q');
    await pty.shows('Game saved');
    pty.type('tapis connect4');
    await pty.shows('● red');
    expect(pty.coloured()).toContain('\x1b[');
  });

  test.each([
    ['q', (pty) => pty.press('q')],
    ['Ctrl-C', (pty) => pty.press('C-c')],
    ['SIGTERM', (pty) => signal(pty, 'TERM')],
  ])('%s leaves the terminal as it was', async (_name, leave) => {
    const pty = terminal();
    pty.type('before=$(stty -g); tapis connect4; [ "$(stty -g)" = "$before" ] && echo SA""ME');
    await pty.shows('q quit');
    expect(pty.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('1 0 0');
    leave(pty);
    await pty.shows('SAME');
    expect(pty.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
  });

  test('after kill -9, resume goes on from the last move, in the same file', async () => {
    const pty = terminal();
    pty.type('tapis connect4 --humans 2 --save game.json; stty sane; tapis resume');
    await pty.shows('q quit');
    pty.press('4', '5');
    await pty.shows('Player 2 played column 5');
    signal(pty, 'KILL');
    await expect
      .poll(pty.screen, { timeout: 60_000 })
      .toMatch(/\(●\)(?![\s\S]*played)[\s\S]*q quit/);
    pty.press('6');
    await pty.shows('Player 1 played column 6');
    expect(saved(pty).moves).toEqual(['4', '5', '6']);
  });

  test('replay steps through a game', async () => {
    const pty = terminal();
    pty.type('tapis jass --humans 0 --rounds 1 --json --save game.json; tapis replay game.json');
    await pty.shows(/move 1 of 3\d/);
    expect(pty.screen().match(/^ Computer \d +(\S+[♠♦♣♥] ?){9}$/gm)).toHaveLength(4);
    pty.press('End');
    await pty.shows(/wins?, \d+ to \d+/);
  });
});
