import { InputError } from '../../core/errors.ts';
import type { Field } from '../../core/options.ts';
import { capitalised, type Language, text } from '../../core/text.ts';
import {
  catalog,
  describeGame,
  formsOf,
  formTitle,
  type GameName,
  gameNamed,
  MAIN_GAMES,
} from '../../games/catalog.ts';
import { findLastGame, findUnfinished } from '../../node/saved-games.ts';
import { type Command, type Context, start } from '../cli/command.ts';
import { playCommand } from '../games/game-command.ts';
import { gameCommands } from '../games/list.ts';
import { fitted, hasScreen, print, printedLines, warn } from '../io/output.ts';
import { type Questions, questionsFor } from '../io/questions.ts';
import { Leave } from '../io/stopping.ts';
import { resume, review } from './list.ts';
import { web } from './web-command.ts';

type Given = Record<string, unknown>;
type Action = () => Promise<void> | void;

/** After more lines than this, the menu waits, so that it does not push them off the screen. */
const FEW_LINES = 5;

const words = {
  what: text('What shall we play?', 'À quoi joue-t-on ?', 'Was spielen wir?'),
  atOnce: text(
    `1-${MAIN_GAMES.length} starts a game, Enter opens its menu`,
    `1-${MAIN_GAMES.length} lance un jeu, Entrée ouvre son menu`,
    `1-${MAIN_GAMES.length} startet ein Spiel, Enter öffnet sein Menü`,
  ),
  resume: text('Resume the last game', 'Reprendre la dernière partie', 'Letztes Spiel fortsetzen'),
  review: text('Review the last game', 'Bilan de la dernière partie', 'Letztes Spiel auswerten'),
  web: text('Play in the browser', 'Jouer dans le navigateur', 'Im Browser spielen'),
  quit: text('Quit', 'Quitter', 'Beenden'),
  custom: text('Choose the options…', 'Choisir les options…', 'Optionen wählen…'),
  rules: text('Rules', 'Règles', 'Regeln'),
  inBrowser: text('in the browser', 'dans le navigateur', 'im Browser'),
  back: text('Back', 'Retour', 'Zurück'),
  toMenu: text('Back to the menu', 'Retour au menu', 'Zurück zum Menü'),
  yes: text('yes', 'oui', 'ja'),
  no: text('no', 'non', 'nein'),
  usual: text('default', 'par défaut', 'Standard'),
};

/** Offers the games, does what is chosen, and comes back until the person quits. */
export async function run({ plain }: { readonly plain: boolean }, context: Context): Promise<void> {
  const { language } = context;
  const onScreen = hasScreen() && !plain;
  const questions = await questionsFor(onScreen);
  const title = words.what[language] + (onScreen ? ` (${words.atOnce[language]})` : '');
  for (;;) {
    // A game that cannot be opened is offered too, so that choosing it says what is wrong.
    const unfinished = await findUnfinished().catch(() => true);
    const last = await findLastGame().catch(() => undefined);
    const hasCoach = last && catalog[gameNamed(last.match.game.name)].engine !== undefined;
    const action = await questions.choose<Action>(title, [
      ...MAIN_GAMES.map((game) => ({
        label: catalog[game].title[language],
        hint: catalog[game].tagline[language],
        value: () => offerGame(game, questions, context),
        shortcut: () => play(game, {}, context),
      })),
      ...(unfinished
        ? [{ label: words.resume[language], value: () => start(resume, context) }]
        : []),
      ...(hasCoach ? [{ label: words.review[language], value: () => start(review, context) }] : []),
      { label: words.web[language], value: () => browse('', context) },
      { label: words.quit[language], value: () => Promise.reject(new Leave()) },
    ]);
    const printedBefore = printedLines;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(capitalised(error.text, '.')[language]);
    }
    if (onScreen && printedLines - printedBefore > FEW_LINES) {
      await questions.choose('', [{ label: words.toMenu[language], value: undefined }]);
    }
  }
}

function startWith(command: Command, given: Given, context: Context): Promise<void> {
  return start(command, { ...context, given: { ...context.given, ...given } });
}

function play(game: GameName, given: Given, context: Context): Promise<void> {
  return startWith(playCommand(game, gameCommands), given, context);
}

/** The server runs until Ctrl-C, which also closes the menu. */
async function browse(page: string, context: Context): Promise<void> {
  await startWith(web, { page }, context);
  throw new Leave();
}

/** A game's own menu: the ways to play it, its other forms, what there is to learn, and its tools. */
async function offerGame(game: GameName, questions: Questions, context: Context): Promise<void> {
  const { language } = context;
  const described = await describeGame(game);
  const otherForms = MAIN_GAMES.includes(game) ? formsOf(game).slice(1) : [];
  const rules = described.rules(described.game.options()).map((rule) => rule[language]);
  const action = await questions.choose<Action>(formTitle(game)[language], [
    ...described.presets.map(({ label, options, people }) => ({
      label: label[language],
      value: () => play(game, { ...options, ...(people && { humans: people }) }, context),
    })),
    {
      label: words.custom[language],
      value: async () => play(game, await askOptions(game, questions, language), context),
    },
    ...otherForms.map((form) => ({
      label: formTitle(form)[language],
      hint: catalog[form].tagline[language],
      value: () => offerGame(form, questions, context),
    })),
    {
      label: words.rules[language],
      value: () => print(...fitted(rules.flatMap((rule) => ['', rule])), ''),
    },
    ...(gameCommands[game].activities ?? []).map(({ name, title, tagline, command }) => ({
      label: title[language] + (command ? '' : `, ${words.inBrowser[language]}`),
      hint: tagline[language],
      value: () => (command ? start(command, context) : browse(`#/${game}/${name}`, context)),
    })),
    { label: words.back[language], value() {} },
  ]);
  await action();
}

async function askOptions(
  game: GameName,
  questions: Questions,
  language: Language,
): Promise<Given> {
  const { fields } = playCommand(game, gameCommands);
  const given: Given = {};
  for (const name of gameCommands[game].asked) {
    if (gameCommands[game].excluded?.(given).includes(name)) continue;
    const field = fields[name];
    if (field) given[name] = await askField(field, questions, language);
  }
  return given;
}

function askField(field: Field, questions: Questions, language: Language): Promise<unknown> {
  const title = field.label[language];
  if (field.kind === 'flag' || field.kind === 'choice') {
    const yesOrNo = [
      { value: true, label: words.yes },
      { value: false, label: words.no },
    ];
    const choices = field.kind === 'flag' ? yesOrNo : field.choices;
    const items = choices.map(({ value, label }) => ({ value, label: label[language] }));
    return questions.choose(title, items, field.default);
  }
  const usual = String(field.default ?? words.usual[language]);
  return questions.type(title, usual, language, (typed) =>
    typed.trim() === '' ? field.default : field.read(typed, title),
  );
}
