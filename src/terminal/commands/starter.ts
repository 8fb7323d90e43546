// `tapis starter`: copies a working bot from examples/starter, with a handout.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { fold, type Language, quote, type Text, text } from '../../core/text.ts';
import { fileError } from '../../node/files.ts';
import { withFileError } from '../../node/outside/refusal.ts';
import type { Context } from '../cli/command.ts';
import { say } from '../io/lines.ts';
import { print, shellWord } from '../io/output.ts';

const TEMPLATES = new URL('../../../examples/starter/', import.meta.url);
const HANDOUT = 'README.md';

interface Starter {
  /** What a person may type for the language, its usual name first. */
  readonly names: readonly string[];
  /** The bot, its helpers, and whatever else those need. */
  readonly files: readonly string[];
  /** Whether its helpers are named like `cardPoints`, rather than like `card_points`. */
  readonly camelCase?: boolean;
}

const STARTERS: readonly Starter[] = [
  { names: ['python', 'python3', 'py'], files: ['bot.py', 'helpers.py'] },
  { names: ['java'], files: ['Bot.java', 'Helpers.java', 'Json.java'], camelCase: true },
  { names: ['c'], files: ['bot.c', 'helpers.h', 'json.h'] },
  { names: ['c++', 'cpp'], files: ['bot.cpp', 'helpers.h', 'json.h'] },
  { names: ['javascript', 'js', 'node'], files: ['bot.mjs', 'helpers.mjs'], camelCase: true },
  {
    names: ['typescript', 'ts'],
    files: ['bot.ts', 'helpers.mjs', 'helpers.d.mts'],
    camelCase: true,
  },
];

const known = STARTERS.map(({ names }) => names[0]).join(', ');

const words = {
  unknown: (typed: string): Text =>
    text(
      `there is no starter in ${quote(typed)}; the languages are ${known}`,
      `il n'y a pas de bot de départ en ${quote(typed)} ; les langages sont ${known}`,
      `in ${quote(typed)} gibt es keine Vorlage; die Sprachen sind ${known}`,
    ),
  exists: text(
    'this file exists already, so nothing was written; name a new folder',
    "ce fichier existe déjà, donc rien n'a été écrit ; indiquez un nouveau dossier",
    'diese Datei gibt es schon, darum wurde nichts geschrieben; gib einen neuen Ordner an',
  ),
  written: (bot: string, handout: string): Text =>
    text(
      `Your bot is ${bot}, and ${handout} explains how to improve it. Try it:`,
      `Votre bot est ${bot}, et ${handout} explique comment l'améliorer. Essayez-le :`,
      `Dein Bot ist ${bot}, und ${handout} erklärt, wie du ihn verbesserst. Probiere ihn aus:`,
    ),
};

const template = (file: string): string => readFileSync(new URL(file, TEMPLATES), 'utf8');

/** The template has `{bot}` and `{helpers}` for those files, and each helper's name in braces. */
function handoutOf({ files: [bot, helpers], camelCase }: Starter, language: Language): string {
  const files: Readonly<Record<string, string | undefined>> = { bot, helpers };
  const spelt = (name: string): string =>
    camelCase ? name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) : name;
  return template(`handout.${language}.md`).replace(
    /\{(\w+)\}/g,
    (_, name: string) => files[name] ?? spelt(name),
  );
}

export function run({ args, language }: Context): void {
  const [typed, folder] = [itemAt(args, 0), itemAt(args, 1)];
  const starter = STARTERS.find(({ names }) => names.includes(fold(typed)));
  if (!starter) throw new InputError(words.unknown(typed));
  const contents = new Map(starter.files.map((file) => [join(folder, file), template(file)]));
  const [bot, handout] = [join(folder, itemAt(starter.files, 0)), join(folder, HANDOUT)];
  contents.set(handout, handoutOf(starter, language));

  const taken = [...contents.keys()].find((path) => existsSync(path));
  if (taken) throw fileError(taken, new InputError(words.exists));
  withFileError(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const [path, content] of contents) writeFileSync(path, content, { flag: 'wx' });
  });
  say(language, words.written(bot, handout));
  print(`  tapis arena connect4 ${shellWord(bot)} easy`);
}
