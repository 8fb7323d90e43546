// Declares `starter`, `ask` and `results`, which go with the arena and the tournament.
import { integer } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import { command } from '../cli/command.ts';
import { host, open, port, timeout } from '../cli/common-fields.ts';
import { kaggle } from './rating-fields.ts';

export const starter = command({
  name: 'starter',
  summary: text(
    'Write a working bot to start from, with a handout',
    "Écrire un bot de départ qui fonctionne, avec son mode d'emploi",
    'Einen lauffähigen Bot als Vorlage schreiben, mit Anleitung',
  ),
  args: ['<LANGUAGE>', '<FOLDER>'],
  fields: {},
  notes: text(
    'The languages are python, java, c, c++, javascript and typescript.',
    'Les langages sont python, java, c, c++, javascript et typescript.',
    'Die Sprachen sind python, java, c, c++, javascript und typescript.',
  ),
  examples: ['tapis starter python my-bot', 'tapis starter java mon-bot --lang fr'],
  run: async (_options, context) => (await import('./starter.ts')).run(context),
});

const move = integer(
  text(
    'Use the position before this move, rather than the last one',
    'Prendre la position avant ce coup, plutôt que la dernière',
    'Die Stellung vor diesem Zug nehmen statt der letzten',
  ),
  [1, 10_000_000],
  undefined,
);

export const ask = command({
  name: 'ask',
  summary: text(
    'Show what a bot plays in a saved position',
    "Montrer ce qu'un bot joue dans une position enregistrée",
    'Zeigen, was ein Bot in einer gespeicherten Stellung spielt',
  ),
  args: ['<BOT>', '<FILE>'],
  fields: { move, timeout, kaggle },
  examples: ['tapis ask bot.py position-1.json', 'tapis ask bot.py game.json --move 12'],
  run: async (options, context) => (await import('./ask.ts')).run(options, context),
});

export const results = command({
  name: 'results',
  summary: text(
    "Show a tournament's standings and games in the browser",
    "Afficher le classement et les parties d'un tournoi dans le navigateur",
    'Rangliste und Spiele eines Turniers im Browser zeigen',
  ),
  args: ['<FOLDER>'],
  fields: { port: port(8428), host, open },
  examples: ['tapis results results', 'tapis results results --host 0.0.0.0'],
  run: async (options, context) => (await import('./results.ts')).run(options, context),
});
