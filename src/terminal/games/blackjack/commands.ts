import { choice, type Field, flag, parsed } from '../../../core/options.ts';
import { type Text, text } from '../../../core/text.ts';
import * as activity from '../../../games/blackjack/activities.ts';
import { excludedRules, tableFields } from '../../../games/blackjack/casino/table.ts';
import { countingFields } from '../../../games/blackjack/counting/options.ts';
import { fields, rulesField, rulesNames, wantsCasino } from '../../../games/blackjack/options.ts';
import { simulationFields } from '../../../games/blackjack/simulation/options.ts';
import { trainerFields } from '../../../games/blackjack/trainer/options.ts';
import { command } from '../../cli/command.ts';
import { deck, json, plain, seed, simulateFields } from '../../cli/common-fields.ts';
import type { GameCommands } from '../game-command.ts';

/** Cards whose suits may be left out. They stay text until the size of the shoe is known. */
function ranks(label: Text, placeholder = 'CARDS'): Field<string | undefined> {
  return parsed(label, placeholder, (typed) => typed, undefined);
}

export const upField = ranks(
  text("The dealer's upcard", 'La carte visible du croupier', 'Die offene Karte des Dealers'),
  'CARD',
);

/** These tools are always about the casino, but they accept `--rules casino` all the same. */
const casinoRules = choice(rulesField.label, [['casino', rulesNames.casino]]);

const odds = command({
  name: 'odds',
  summary: text(
    'Compute the exact odds of the game, or of each choice for a hand',
    'Calculer les chances exactes du jeu, ou de chaque choix pour une main',
    'Die exakten Chancen des Spiels oder jeder Wahl für eine Hand berechnen',
  ),
  fields: {
    rules: rulesField,
    ...tableFields,
    hand: ranks(text('Your cards', 'Vos cartes', 'Deine Karten')),
    up: upField,
    seen: ranks(text('Cards already played', 'Cartes déjà jouées', 'Schon gespielte Karten')),
    plain,
    json,
  },
  examples: [
    'tapis blackjack odds --hand "10 5"',
    'tapis blackjack odds --rules casino --decks 2 --h17',
    'tapis blackjack odds --hand "8 8" --up K --seen "5 5 6 4"',
  ],
  run: async (options, context) => (await import('./odds.ts')).run(options, context),
});

const chart = command({
  name: 'chart',
  summary: activity.chart.tagline,
  fields: {
    rules: casinoRules,
    ...tableFields,
    csv: flag(text('Print CSV', 'Afficher du CSV', 'CSV ausgeben')),
    plain,
    json,
  },
  examples: ['tapis blackjack chart', 'tapis blackjack chart --decks 1 --h17 --surrender --csv'],
  run: async (options, context) => (await import('./chart.ts')).run(options, context),
});

const count = command({
  name: 'count',
  summary: activity.count.tagline,
  fields: { rules: casinoRules, ...tableFields, ...countingFields, plain, json },
  examples: [
    'tapis blackjack count',
    'tapis blackjack count --decks 2 --h17 --system ko',
    'tapis blackjack count --system "-1 1 1 1 1 1 0 0 0 -1" --json',
  ],
  run: async (options, context) => (await import('./count.ts')).run(options, context),
});

const train = command({
  name: 'train',
  summary: activity.trainer.tagline,
  fields: {
    rules: casinoRules,
    ...tableFields,
    ...trainerFields,
    afresh: flag(text('Reset the score', 'Remettre le score à zéro', 'Punktestand zurücksetzen')),
    seed,
    plain,
  },
  examples: [
    'tapis blackjack train',
    'tapis blackjack train --decks 2 --surrender --count',
    'tapis blackjack train --drill running --pace 600',
    'tapis blackjack train --drill indices --system zen',
  ],
  run: async (options, context) => (await import('./train.ts')).run(options, context),
});

const simulate = command({
  name: 'simulate',
  summary: activity.simulation.tagline,
  fields: { rules: rulesField, ...simulationFields, ...simulateFields },
  examples: [
    'tapis blackjack simulate --rules casino --games 100000000',
    'tapis blackjack simulate --decks 2 --ramp 1,2,4,8,12 --indices 18 --bankroll 500',
    'tapis blackjack simulate --penetration 0 --seed 1 --json',
  ],
  run: async (options, context) => (await import('./simulate.ts')).run(options, context),
});

/** No bot leaves the table, so one that is given no number of hands plays this many. */
const BOT_HANDS = 100;

export const blackjack: GameCommands<'blackjack'> = {
  fields,
  playFields: { deck },
  asked: [...Object.keys(tableFields), 'hands'],
  excluded: excludedRules,
  examples: [
    'tapis blackjack',
    'tapis blackjack --plain --deck "C7 C12"',
    'tapis blackjack --rules casino',
    'tapis blackjack --decks 2 --h17 --surrender',
  ],
  subcommands: [odds, chart, count, train, simulate],
  activities: [
    { ...activity.chart, command: chart },
    { ...activity.count, command: count },
    { ...activity.trainer, command: train },
    { ...activity.simulation, command: simulate },
  ],
  defaults(given, { plain, botsOnly }) {
    if (wantsCasino(given)) return botsOnly ? { hands: BOT_HANDS } : {};
    // The exercise sheet's dialogue is one hand long.
    return plain ? { hands: 1 } : {};
  },
  load: ({ rules }) => (rules === 'casino' ? import('./casino.ts') : import('./simple.ts')),
};
