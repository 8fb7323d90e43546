import { InputError } from '../../core/errors.ts';
import type { Field } from '../../core/options.ts';
import { type Language, text } from '../../core/text.ts';
import { catalog, describeGame, formsOf, type GameName, MAIN_GAMES } from '../../games/catalog.ts';
import { findUnfinished } from '../../node/saved-games.ts';
import type { Command, Context } from '../cli/command.ts';
import { playCommand } from '../games/game-command.ts';
import { gameCommands } from '../games/list.ts';
import { hasScreen, warn } from '../io/output.ts';
import { type Questions, questionsFor } from '../io/questions.ts';
import { sentence } from '../words.ts';
import { tapis } from './list.ts';

type Given = Record<string, unknown>;

const words = {
  what: text('What shall we play?', 'À quoi joue-t-on ?', 'Was spielen wir?'),
  resume: text('Resume the last game', 'Reprendre la dernière partie', 'Letztes Spiel fortsetzen'),
  web: text('Play in the browser', 'Jouer dans le navigateur', 'Im Browser spielen'),
  quit: text('Quit', 'Quitter', 'Beenden'),
  custom: text('Choose the options…', 'Choisir les options…', 'Optionen wählen…'),
  yes: text('yes', 'oui', 'ja'),
  no: text('no', 'non', 'nein'),
  usual: text('as usual', "comme d'habitude", 'wie üblich'),
};

/** Offers the games, plays the one chosen, and comes back until the person quits. */
export async function run({ plain }: { readonly plain: boolean }, context: Context): Promise<void> {
  const { language } = context;
  const questions = await questionsFor(hasScreen() && !plain);
  for (;;) {
    const unfinished = await findUnfinished().catch(() => undefined);
    const chosen = await questions.choose<GameName | 'resume' | 'web' | 'quit'>(
      words.what[language],
      [
        ...MAIN_GAMES.map((value) => ({
          value,
          label: catalog[value].title[language],
          hint: catalog[value].tagline[language],
        })),
        ...(unfinished ? [{ value: 'resume' as const, label: words.resume[language] }] : []),
        { value: 'web', label: words.web[language] },
        { value: 'quit', label: words.quit[language] },
      ],
    );
    if (chosen === 'quit') return;
    try {
      const main = MAIN_GAMES.find((name) => name === chosen);
      const game = main && (await askForm(main, questions, language));
      const given = game ? await askOptions(game, questions, language) : {};
      const command = game
        ? playCommand(game, gameCommands)
        : tapis.subcommands?.find(({ name }) => name === chosen);
      if (command) await start(command, { ...context, given: { ...context.given, ...given } });
      if (chosen === 'web') return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(sentence(error.text[language]));
    }
  }
}

function start(command: Command, context: Context): Promise<void> {
  const defaults = Object.entries(command.fields).map(([name, field]) => [name, field.default]);
  return command.run({ ...Object.fromEntries(defaults), ...context.given }, context);
}

async function askForm(
  main: GameName,
  questions: Questions,
  language: Language,
): Promise<GameName> {
  const forms = formsOf(main).map((value) => {
    const { formTitle, title, tagline } = catalog[value];
    return { value, label: (formTitle ?? title)[language], hint: tagline[language] };
  });
  return forms.length > 1 ? questions.choose(catalog[main].title[language], forms, main) : main;
}

async function askOptions(
  game: GameName,
  questions: Questions,
  language: Language,
): Promise<Given> {
  const { presets } = await describeGame(game);
  const { fields } = playCommand(game, gameCommands);
  const preset = await questions.choose<Given | undefined>(catalog[game].title[language], [
    ...presets.map(({ label, options, people }) => ({
      value: { ...options, ...(people && { humans: people }) },
      label: label[language],
    })),
    { value: undefined, label: words.custom[language] },
  ]);
  if (preset) return preset;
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
