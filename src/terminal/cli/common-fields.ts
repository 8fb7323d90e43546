import { splitCards } from '../../cards/notation.ts';
import type { Pile } from '../../cards/pile.ts';
import { InputError } from '../../core/errors.ts';
import { choice, type Field, flag, integer, parsed } from '../../core/options.ts';
import { gamesField } from '../../core/simulation.ts';
import { quote, type Text, text } from '../../core/text.ts';
import { catalog, DEFAULT_LEVEL, type GameName, levelName } from '../../games/catalog.ts';

export const seed = integer(
  text(
    'Seed, for a repeatable run',
    'Graine, pour un tirage reproductible',
    'Startwert des Zufalls',
  ),
  [0, 2 ** 32 - 1],
  undefined,
);

export const json = flag(
  text('Print one JSON value', 'Afficher une seule valeur JSON', 'Einen JSON-Wert ausgeben'),
);

export const plain = flag(
  text('Line-by-line dialogue', 'Dialogue ligne par ligne', 'Zeilenweiser Dialog'),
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
  text('Address to listen on', "Adresse d'écoute", 'Adresse, auf der gelauscht wird'),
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
    'Threads to use; by default, by the number of cores',
    'Threads à utiliser ; par défaut, selon le nombre de cœurs',
    'Anzahl Threads; ohne Angabe nach Zahl der Kerne',
  ),
  [1, 256],
  undefined,
);

export const simulateFields = { games: gamesField, threads, seed, plain, json };

/** A list of cards. Whether the game's deck holds them is for the command to check. */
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

/** A level, or an outside player, which is read once the game is loaded. */
export function player(game: GameName): Field<string> {
  const levels = level(game);
  return {
    ...levels,
    label: text(
      "The computer's level, or a bot of your own: FILE or exec:COMMAND",
      "Niveau de l'ordinateur, ou votre propre bot : FICHIER ou exec:COMMANDE",
      'Stärke des Computers, oder ein eigener Bot: DATEI oder exec:BEFEHL',
    ),
    read: (input, name) => (isOutside(String(input)) ? String(input) : levels.read(input, name)),
  };
}

/** No level has any of these signs in its name. */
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
    throw new InputError(
      text(
        `${option} must be a number of seconds from 0.001 to 3600, not ${quote(typed)}`,
        `${option} doit être un nombre de secondes de 0,001 à 3600, et non ${quote(typed)}`,
        `${option} muss eine Sekundenzahl von 0,001 bis 3600 sein, nicht ${quote(typed)}`,
      ),
    );
  }
  return parsed(label, 'SECONDS', read, byDefault);
}

export const timeout = seconds(
  text(
    'Seconds that an outside player has for a move',
    'Secondes par coup pour un joueur externe',
    'Sekunden pro Zug für einen externen Spieler',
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
