// The commands around a class's contest, beside the arena and the tournament themselves.
import { text } from '../../core/text.ts';
import { command } from '../cli/command.ts';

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
