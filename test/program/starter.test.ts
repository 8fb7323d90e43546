import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { handValue } from '../../src/games/blackjack/casino/hand.ts';
import { score } from '../../src/games/blackjack/score.ts';
import { COLOURS, discAt } from '../../src/games/connect4/board.ts';
import { position } from '../../src/games/connect4/rules.ts';
import * as jass from '../../src/games/jass/contracts.ts';
import { needs, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const PATIENT = '--games 2 --threads 1 --timeout 120 --start-timeout 300';

describe.for([
  ['python', 'python3', 'bot.py'],
  ['java', 'javac', 'Bot.java'],
  ['c', 'gcc', 'bot.c'],
  ['c++', 'g++', 'bot.cpp'],
  ['javascript', process.execPath, 'bot.mjs'],
  ['typescript', process.execPath, 'bot.ts'],
])('the starter in %s', ([language, tool, bot]) => {
  // A file runs in its own folder, and a folder is confined as a submission.
  test.for([
    ['connect4', `mine/${bot}`],
    ['jass', 'mine'],
    ['blackjack --rules casino', 'mine'],
  ])('plays %s without a fault', { timeout: 300_000 }, ([game, typed], { skip }) => {
    needs(skip, tool);
    const home = scratchFolder();
    tapis(['starter', language, 'mine'], { home });
    const { conductA } = json(`arena ${game} ${typed} random ${PATIENT}`, { home });
    expect(conductA).toMatchObject({ moves: expect.toSatisfy((it) => it > 0), faults: 0 });
  });
});

/** Each question for the helpers, with the answer that Tapis's own rules give. */
const CASES = [
  ...jass.ANY_CONTRACTS.flatMap((contract) =>
    jass.JASS_DECK.flatMap((card) =>
      [0, 1, 4, 5, 8].map((tricks) => [
        { game: 'jass', view: { contract, tricks }, moves: [card] },
        [
          jass.cardPoints(card, jass.valuesOf(contract)),
          jass.strength(card, jass.wayOf(contract, tricks)),
          Number(jass.isTrump(card, jass.valuesOf(contract))),
        ].join(' '),
      ]),
    ),
  ),
  ...['H1 S10', 'H1 S1 D9', 'H1 S5 D6', 'H13 S12 D11', 'C2 C3'].map((hand) => {
    const moves = hand.split(' ');
    return [
      { game: 'blackjack', view: { moves }, moves },
      `${score(moves)} ${handValue(moves).total}`,
    ];
  }),
  ...['', '1', '1125', '11255'].map((moves) => {
    const view = position(moves, { size: '5x4' });
    const cells = Array.from({ length: 20 }, (_, at) => {
      const disc = discAt(view.board, { row: Math.floor(at / 5), column: at % 5 });
      return disc ? (disc === COLOURS[moves.length % 2] ? 1 : 2) : 0;
    });
    return [{ game: 'connect4', view, moves: ['1'] }, cells.join('')];
  }),
];

/** By language: a program that answers the cases with the helpers, and the commands that run it. */
const PROBES = {
  python: [
    'probe.py',
    `from helpers import *
def choose(game, view, moves):
    print("noise")
    if game == "connect4": return "".join(str(cell) for row in grid(view) for cell in row)
    if game == "blackjack": return f"{hand_total(moves, False)} {hand_total(moves, True)}"
    card, contract = moves[0], view["contract"]
    return f"{card_points(card, contract)} {card_strength(card, contract, view['tricks'])} {int(is_trump(card, contract))}"
run(choose)`,
    'python3 probe.py',
  ],
  javascript: [
    'probe.mjs',
    `import * as h from './helpers.mjs';
    h.run((game, view, moves) => {
      console.log('noise');
      if (game === 'connect4') return h.grid(view).flat().join('');
      if (game === 'blackjack') return h.handTotal(moves, false) + ' ' + h.handTotal(moves, true);
      const [[card], { contract, tricks }] = [moves, view];
      return [h.cardPoints(card, contract), h.cardStrength(card, contract, tricks), +h.isTrump(card, contract)].join(' ');
    });`,
    'node probe.mjs',
  ],
  java: [
    'Probe.java',
    `public class Probe extends Helpers { public static void main(String[] args) { run((game, view, moves) -> {
      System.out.println("noise");
      if (game.equals("connect4")) return java.util.Arrays.deepToString(grid(view)).replaceAll("[^0-9]", "");
      if (game.equals("blackjack")) return handTotal(moves, false) + " " + handTotal(moves, true);
      String card = moves.get(0), contract = view.get("contract").text();
      return cardPoints(card, contract) + " " + cardStrength(card, contract, view.get("tricks").number()) + " " + (isTrump(card, contract) ? 1 : 0);
    }); } }`,
    'javac Probe.java && java Probe',
  ],
  c: [
    'probe.c',
    `#include "helpers.h"
    Word choose(const char *game, Json view, const Word *moves, int count) {
      Word out = {""}, contract = json_word(json_get(view, "contract"));
      const char *card = moves[count - 1].text;
      puts("noise");
      if (!strcmp(game, "connect4")) for (int at = 0; at < 20; at++) out.text[at] = '0' + grid(view).cells[at / 5][at % 5];
      else if (!strcmp(game, "blackjack")) sprintf(out.text, "%d %d", hand_total(json_get(view, "moves"), 0), hand_total(json_get(view, "moves"), 1));
      else sprintf(out.text, "%d %d %d", card_points(card, contract.text), card_strength(card, contract.text, json_number(json_get(view, "tricks"))), is_trump(card, contract.text));
      return out;
    }
    int main(void) { run(choose); }`,
    'gcc -Wall -Wextra -Werror -o probe probe.c && ./probe',
  ],
};

// TypeScript has the helpers of JavaScript, and C++ those of C.
test.for(Object.entries(PROBES))(
  "the helpers in %s agree with Tapis's rules, and keep prints out of the answers",
  { timeout: 300_000 },
  ([language, [file, source, command]], { skip }) => {
    needs(skip, command.split(' ')[0]);
    const home = scratchFolder();
    tapis(['starter', language, '.'], { home });
    write(home, file, source);
    const input = CASES.map(([question]) => `${JSON.stringify(question)}\n`).join('');
    const answers = execFileSync('sh', ['-c', command], { cwd: home, input, stdio: 'pipe' });
    expect(`${answers}`.trimEnd().split('\n')).toEqual(CASES.map(([, answer]) => answer));
  },
);

test('the handout is in the language asked for, and names the files and helpers that are there', () => {
  const home = scratchFolder();
  const { stdout } = tapis(['starter', ' Java', 'mon bot', '--lang', 'fr'], { home });
  expect(stdout).toContain("tapis arena connect4 'mon bot/Bot.java' easy");
  const handout = readFileSync(join(home, 'mon bot/README.md'), 'utf8');
  expect(handout).toMatch(/^# Votre bot.*connect4 Bot\.java easy.*Helpers\.java.*cardPoints\(/s);
  expect(handout).not.toContain('{');
});

test('an unknown language and a file in the way are refused, and nothing is written', () => {
  const home = scratchFolder();
  write(home, 'mine/helpers.py', 'my work');
  expect(tapis('starter rust mine', { home }).stderr).toContain('the languages are python, java');
  expect(tapis('starter python mine', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/helpers\.py.*exists already/),
  });
  expect(readdirSync(join(home, 'mine'))).toEqual(['helpers.py']);
  expect(readFileSync(join(home, 'mine/helpers.py'), 'utf8')).toBe('my work');
});
