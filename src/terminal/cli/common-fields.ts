import { splitCards } from '../../cards/notation.ts';
import type { Pile } from '../../cards/pile.ts';
import { choice, type Field, flag, integer, mustBe, parsed } from '../../core/options.ts';
import { gamesField } from '../../core/simulation.ts';
import { type Text, text } from '../../core/text.ts';
import { catalog, DEFAULT_LEVEL, type GameName, levelName } from '../../games/catalog.ts';

export const seed = integer(
  text(
    'Random seed, to make the run repeatable',
    'Graine du hasard, pour un tirage reproductible',
    'Startwert des Zufalls, für einen wiederholbaren Ablauf',
  ),
  [0, 2 ** 32 - 1],
  undefined,
);

export const json = flag(
  text('Print the result as JSON', 'Afficher le résultat en JSON', 'Ergebnis als JSON ausgeben'),
);

export const plain = flag(
  text('Plain text, line by line', 'Texte simple, ligne par ligne', 'Reiner Text, Zeile für Zeile'),
);

export const save = parsed(
  text('Save to this file', 'Enregistrer dans ce fichier', 'In diese Datei speichern'),
  'FILE',
  (path) => path,
  undefined,
);

export const humans = integer(
  text('People at this keyboard', 'Personnes à ce clavier', 'Personen an dieser Tastatur'),
  [0, 6],
  undefined,
);

export function port(byDefault: number): Field<number> {
  return integer(text('Port', 'Port', 'Port'), [0, 65_535], byDefault);
}

export const host = parsed(
  text('Address to listen on', "Adresse d'écoute", 'Netzwerkadresse des Servers'),
  'HOST',
  (typed) => typed.trim(),
  '127.0.0.1',
);

export const open = flag(
  text('Opening the browser', 'Ouvrir le navigateur', 'Öffnen des Browsers'),
  true,
);

export const threads = integer(
  text(
    'Number of threads; the default depends on the processor',
    'Nombre de threads ; par défaut, il dépend du processeur',
    'Anzahl Threads; der Standard hängt vom Prozessor ab',
  ),
  [1, 256],
  undefined,
);

export const simulateFields = { games: gamesField, threads, seed, plain, json };

/** A list of cards. The command must check that the game's deck holds them. */
export function cards(label: Text): Field<Pile | undefined> {
  return parsed(label, 'CARDS', splitCards, undefined);
}

export const deck = cards(
  text(
    'Put these cards on top of the deck',
    'Placer ces cartes sur le dessus du jeu',
    'Diese Karten oben auf den Stapel legen',
  ),
);

export function level(game: GameName): Field<string> {
  const [weakest = DEFAULT_LEVEL, ...others] = catalog[game].levels;
  const pair = (name: string): [string, Text] => [name, levelName(name)];
  const label = text("The computer's level", "Niveau de l'ordinateur", 'Stärke des Computers');
  return choice(label, [pair(weakest), ...others.map(pair)], DEFAULT_LEVEL);
}

/** A level or a user's bot. A bot is checked later, once the game is loaded. */
export function player(game: GameName): Field<string> {
  const levels = level(game);
  return {
    ...levels,
    label: text(
      "The computer's level, or a bot of your own: FILE or exec:COMMAND",
      "Niveau de l'ordinateur, ou votre propre bot : FICHIER ou exec:COMMANDE",
      'Stärke des Computers, oder ein eigener Bot: DATEI oder exec:BEFEHL',
    ),
    read(input, name) {
      if (isOutside(String(input))) return String(input);
      // In a game of luck all levels play alike.
      return catalog[game].opponent === 'luck' ? DEFAULT_LEVEL : levels.read(input, name);
    },
  };
}

/** Whether this names a user's bot. No level has one of these characters in its name. */
export function isOutside(typed: string): boolean {
  return /[:=./\\]/.test(typed);
}

export const DEFAULT_TIMEOUT = 10;
export const DEFAULT_START_TIMEOUT = 60;
export const DEFAULT_MEMORY = 1024;

function seconds(label: Text, option: string, byDefault: number): Field<number> {
  function read(typed: string): number {
    // 1,000 is a thousand, and 0,5 a half.
    const digits = typed
      .trim()
      .replace(/^([1-9])[\s,'’_](\d{3})$/, '$1$2')
      .replace(',', '.');
    const value = /^\+?[\d.]+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= 0.001 && value <= 3600) return value;
    const wanted = text(
      'a number of seconds from 0.001 to 3600',
      'un nombre de secondes de 0,001 à 3600',
      'eine Sekundenzahl von 0,001 bis 3600',
    );
    throw mustBe(option, wanted, typed);
  }
  return parsed(label, 'SECONDS', read, byDefault);
}

export const timeout = seconds(
  text(
    'Seconds that a bot has for each move',
    'Secondes accordées à un bot pour chaque coup',
    'Sekunden, die ein Bot für jeden Zug hat',
  ),
  '--timeout',
  DEFAULT_TIMEOUT,
);

export const startTimeout = seconds(
  text(
    'Seconds that a bot has to start',
    'Secondes accordées à un bot pour démarrer',
    'Sekunden, die ein Bot zum Starten hat',
  ),
  '--start-timeout',
  DEFAULT_START_TIMEOUT,
);
