import { flag } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { fields } from '../../../games/bataille/options.ts';
import { command } from '../../cli/command.ts';
import { deck, simulateFields } from '../../cli/common-fields.ts';
import { gameCommand } from '../game-command.ts';

const auto = flag(
  text('Play to the end at once', "Jouer d'une traite", 'In einem Zug zu Ende spielen'),
);

const simulate = command({
  name: 'simulate',
  summary: text(
    'Play millions of deals: lengths, endless games, the worth of aces',
    'Jouer des millions de donnes : durées, parties sans fin, poids des as',
    'Millionen Partien spielen: Längen, endlose Spiele, Wert der Asse',
  ),
  fields: { ...fields, ...simulateFields },
  examples: [
    'tapis bataille simulate',
    'tapis bataille simulate --cards 52 --battle classic --seed 1 --json',
  ],
  run: async (options, context) => (await import('./simulate.ts')).run(options, context),
});

export const bataille = gameCommand({
  name: 'bataille',
  fields,
  playFields: { auto, deck },
  presets: [
    { label: text('32 cards', '32 cartes', '32 Karten'), options: {} },
    {
      label: text(
        'Short game, 5 cards each',
        'Partie courte, 5 cartes chacun',
        'Kurz, je 5 Karten',
      ),
      options: { each: 5 },
    },
    {
      label: text(
        '52 cards, classic battles',
        '52 cartes, batailles classiques',
        '52 Karten, klassisch',
      ),
      options: { cards: 52, battle: 'classic' },
    },
  ],
  asked: ['cards', 'players', 'each', 'battle', 'pickup'],
  examples: [
    'tapis bataille --each 5',
    'tapis bataille --cards 52 --players 4 --battle classic',
    'tapis bataille --auto --json --piles "S1 S7 / H1 H8"',
  ],
  subcommands: [simulate],
  front: async () => (await import('./front.ts')).front,
});
