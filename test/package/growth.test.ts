// The comparisons with the release, on changes that must pass and on changes that must fail.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { choice, flag, integer, oneOf, parsed } from '../../src/core/options.ts';
import { verbatim } from '../../src/core/text.ts';
import { commandsReport, lostCommands } from './commands-report.ts';
import { lostDeclarations } from './lost-declarations.ts';

describe('exports', () => {
  const RELEASED = `\`\`\`ts
    export const LEVELS: readonly ["easy", "hard"];
    export type Level = (typeof LEVELS)[number];
    interface Settings { readonly level: Level; readonly seed?: number; }
    export interface Result { games: number; readonly moves: readonly Move[]; next?: Result; }
    export type Move = { kind: 'bet'; chips: number } | { kind: 'stand' };
    export type Player<View> = (view: View) => Move;
    export function play(name: 'a' | 'b', settings?: Settings): Promise<Result>;
    export function rate<View>(player: Player<View>, start: Partial<View>): number;
    export class Refusal extends Error { constructor(rule: string); readonly rule: string; }
  \`\`\``;

  function lostBy(from, to, released = RELEASED) {
    expect(released).toContain(from);
    return lostDeclarations(released, released.replaceAll(from, to));
  }

  test.each([
    ['an export', 'export type Level', 'export const more: 1; export type Level'],
    ['an optional member', 'readonly seed?', 'fast?: boolean; readonly seed?'],
    ['a member of a result', 'games: number;', 'games: number; wins: number;'],
    ['an optional parameter', 'settings?: Settings', 'settings?: Settings, more?: number'],
    ['a parameter made optional', '(rule: string)', '(rule?: string)'],
    ['a choice', '"hard"]', '"hard", "best"]'],
    ['a member of a union', "| { kind: 'stand' }", "| { kind: 'split' } | { kind: 'stand' }"],
    ['a choice made free text', "'a' | 'b'", 'string'],
    ['an overload', 'export function play', 'export function play(): void; export function play'],
    ['a renamed helper', 'Settings', 'PlayOptions'],
    ['a renamed parameter', 'name:', 'game:'],
  ])('may gain %s', (_what, from, to) => {
    expect(lostBy(from, to)).toEqual([]);
  });

  test.each([
    ['play was removed', 'export function play', 'function play'],
    ['Level was removed', 'export type Level', 'type Level'],
    ['Settings.seed was removed', 'readonly seed?: number;', ''],
    ['Settings.seed is now required', 'seed?:', 'seed:'],
    ['Settings.fast is new and required', 'readonly seed?', 'fast: boolean; readonly seed?'],
    ['Result.games was number, and is string', 'games: number', 'games: string'],
    ['Result.games can now be undefined', 'games:', 'games?:'],
    ['Result.games is now readonly', 'games:', 'readonly games:'],
    ['Result.moves was readonly Move[], and is Move', 'readonly Move[]', 'Move'],
    ['Level lost "hard"', ', "hard"]', ']'],
    ['LEVELS[] was "easy", and is "hard"', '"easy", "hard"', '"hard", "easy"'],
    ['Move lost { kind: "stand"; }', "| { kind: 'stand' }", ''],
    ['Move.chips was removed', 'chips: number', ''],
    ['play(name) lost "b"', "'a' | 'b'", "'a'"],
    ['play(settings) was removed', ', settings?: Settings', ''],
    ['play(settings) is now required', 'settings?:', 'settings:'],
    ['play() was Promise<Result>, and is Result', 'Promise<Result>', 'Result'],
    ['rate(start) was Partial<View>, and is View', 'Partial<View>', 'View'],
    ['rate<View> was unknown, and is string', 'rate<View>', 'rate<View extends string>'],
    ['Refusal(code) is now required', '(rule: string)', '(rule: string, code: number)'],
    ['Refusal.rule was removed', 'readonly rule: string;', ''],
    [
      'Refusal was removed',
      'class Refusal extends Error { constructor(rule: string);',
      'interface Refusal {',
    ],
  ])('fail when %s', (loss, from, to) => {
    expect(lostBy(from, to).join('\n')).toContain(loss);
  });

  test('a loss deep in a real report is told once', () => {
    const report = readFileSync('api/released/tapis-blackjack.md', 'utf8');
    expect(lostBy('readonly hole: Card | undefined;', '', report)).toEqual([
      'CasinoState.hole was removed',
    ]);
  });

  test('a report that does not compile is refused', () => {
    expect(() => lostBy('Promise<Result>', 'Missing')).toThrow('Missing');
  });
});

describe('commands', () => {
  const label = verbatim('');
  const among = (...values) =>
    choice(
      label,
      values.map((value) => [value, label]),
    );
  const textAmong = (...values) => parsed(label, 'NAME', (it) => oneOf(values, it, 'it'), 'easy');
  const FIELDS = {
    level: among('easy', 'hard'),
    decks: integer(label, [1, 8], 6),
    save: parsed(label, 'FILE', String, undefined),
    das: flag(label, true),
  };

  function program({ fields, ...changes } = {}) {
    const kept = Object.entries({ ...FIELDS, ...fields }).filter(([, field]) => field);
    const play = { name: 'play', aliases: ['go'], args: ['<GAME>', '[FILE]'], ...changes };
    return {
      name: 'tapis',
      fields: {},
      subcommands: [{ ...play, fields: Object.fromEntries(kept) }],
    };
  }
  const lostBy = (changes) => lostCommands(commandsReport(program()), program(changes));

  test.each([
    ['a command', { subcommands: [{ name: 'more', fields: {} }] }],
    ['a name', { name: 'start', aliases: ['go', 'play'] }],
    ['optional arguments', { args: ['[GAME]', '[FILE]', '[MORE...]'] }],
    ['a flag', { fields: { fast: flag(label) } }],
    ['a choice', { fields: { level: among('easy', 'medium', 'hard') } }],
    ['a wider range', { fields: { decks: integer(label, [0, 10], 6) } }],
    ['a text for a choice', { fields: { level: textAmong('easy', 'hard', './bot.js') } }],
    ['another placeholder', { fields: { save: parsed(label, 'PATH', String, undefined) } }],
  ])('may gain %s', (_what, changes) => {
    expect(lostBy(changes)).toEqual([]);
  });

  test.each([
    ['play was removed', { name: 'start' }],
    ['go was removed', { aliases: [] }],
    ['play no longer takes [FILE]', { args: ['<GAME>'] }],
    ['play now needs <FILE>', { args: ['<GAME>', '<FILE>'] }],
    ['play --save was removed', { fields: { save: undefined } }],
    ['play --no-das was removed', { fields: { das: flag(label, false) } }],
    ['play --save no longer takes a value', { fields: { save: flag(label) } }],
    [
      'play --save no longer takes any FILE',
      { fields: { save: integer(label, [1, 2], undefined) } },
    ],
    ['play --level no longer takes hard', { fields: { level: among('easy') } }],
    ['play --level no longer takes hard', { fields: { level: textAmong('easy') } }],
    [
      'play --level had the default easy, and has hard',
      { fields: { level: among('hard', 'easy') } },
    ],
    ['play --decks no longer takes 8', { fields: { decks: integer(label, [1, 7], 6) } }],
    ['play --decks no longer takes any 1..8', { fields: { decks: among(6, 1, 8) } }],
  ])('fail when tapis %s', (loss, changes) => {
    expect(lostBy(changes)).toEqual([`tapis ${loss}`]);
  });
});
