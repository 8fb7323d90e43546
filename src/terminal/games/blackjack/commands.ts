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

/** Cards that may lack their suits, so they are read only once the shoe is known. */
function ranks(label: Text, placeholder = 'CARDS'): Field<string | undefined> {
  return parsed(label, placeholder, (typed) => typed, undefined);
}

export const upField = ranks(
  text("The dealer's upcard", 'La carte visible du croupier', 'Die offene Karte des Dealers'),
  'CARD',
);

/** A chart is always a casino's, but `--rules casino` is welcome beside the table's options. */
const casinoRules = choice(rulesField.label, [['casino', rulesNames.casino]]);

const odds = command({
  name: 'odds',
  summary: text(
    'The exact value of a game, or of each choice with a hand',
    "La valeur exacte d'un jeu, ou de chaque choix pour une main",
    'Der exakte Wert eines Spiels oder jeder Wahl mit einer Hand',
  ),
  fields: {
    rules: rulesField,
    ...tableFields,
    hand: ranks(
      text(
        'Your cards; suits may be left out',
        'Vos cartes, avec ou sans couleur',
        'Deine Karten, mit oder ohne Farbe',
      ),
    ),
    up: upField,
    seen: ranks(
      text(
        'Other cards out of the shoe',
        'Autres cartes sorties du sabot',
        'Weitere schon gespielte Karten',
      ),
    ),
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
  summary: text(
    'The strategy chart of a casino table',
    "Le tableau de stratégie d'une table de casino",
    'Die Strategietabelle eines Casinotischs',
  ),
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
  summary: text(
    'What counting cards is worth at a table: effects, correlations, index plays',
    'Ce que vaut le comptage à une table : effets, corrélations, déviations',
    'Was Kartenzählen an einem Tisch bringt: Wirkungen, Korrelationen, Indizes',
  ),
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
  summary: text(
    'Drill the chart, the count and the index plays',
    "S'exercer au tableau, au comptage et aux déviations",
    'Tabelle, Zählen und Index-Spielzüge üben',
  ),
  fields: {
    rules: casinoRules,
    ...tableFields,
    ...trainerFields,
    afresh: flag(
      text(
        "Forget this drill's progress first",
        "Oublier d'abord la progression de cet exercice",
        'Zuerst den Stand dieser Übung vergessen',
      ),
    ),
    seed,
    plain,
  },
  examples: [
    'tapis blackjack train',
    'tapis blackjack train --decks 2 --surrender --count',
    'tapis blackjack train --drill running --pace 600',
    'tapis blackjack train --drill indices --system zen',
  ],
  run: async (options, context) => (await import('./train/command.ts')).run(options, context),
});

const simulate = command({
  name: 'simulate',
  summary: text(
    'Play millions of hands and measure the result',
    'Jouer des millions de mains et mesurer le résultat',
    'Millionen Runden spielen und das Ergebnis messen',
  ),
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
