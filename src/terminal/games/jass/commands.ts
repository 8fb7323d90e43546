import { SUITS } from '../../../cards/card.ts';
import { findSuit } from '../../../cards/names.ts';
import { type Pack, packField } from '../../../cards/pack.ts';
import { flag, integer, oneOf, parsed } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { lessons, slate } from '../../../games/jass/activities.ts';
import { fields as coiffeurFields } from '../../../games/jass/coiffeur/options.ts';
import { CONTRACTS, findContract } from '../../../games/jass/contracts.ts';
import { fields as differenzlerFields } from '../../../games/jass/differenzler/options.ts';
import { fields } from '../../../games/jass/schieber/options.ts';
import { command } from '../../cli/command.ts';
import {
  cards,
  deck,
  host,
  json,
  level,
  plain,
  port,
  seed,
  threads,
} from '../../cli/common-fields.ts';
import type { GameCommands } from '../game-command.ts';

export const DEAL_FIELDS = {
  trump: parsed(
    text('Trump suit', "Couleur d'atout", 'Trumpffarbe'),
    'SUIT',
    (typed) => findSuit(typed) ?? oneOf(SUITS, typed, '--trump'),
    'spades',
  ),
  players: integer(text('Players', 'Joueurs', 'Spieler'), [1, 36], 4),
  deck,
  seed,
  plain,
  json,
};

export const ADVISE_FIELDS = {
  hand: cards(text('Your cards', 'Vos cartes', 'Deine Karten')),
  pushed: flag(
    text('Your partner pushed', 'Votre partenaire a chibré', 'Dein Partner hat geschoben'),
  ),
  contract: parsed(
    text(
      'The contract, to get a card to play',
      'Le contrat, pour savoir quelle carte jouer',
      'Der Trumpf, für einen Kartentipp',
    ),
    'NAME',
    (typed) => findContract(typed) ?? oneOf(CONTRACTS, typed, '--contract'),
    undefined,
  ),
  trick: cards(
    text(
      'The cards on the table, in order',
      "Les cartes du pli, dans l'ordre",
      'Die Karten im Stich, der Reihe nach',
    ),
  ),
  played: cards(
    text(
      'The cards of the earlier tricks, in order',
      "Les cartes des plis précédents, dans l'ordre",
      'Die Karten der früheren Stiche, der Reihe nach',
    ),
  ),
  level: {
    ...level('jass'),
    label: text(
      'Ask this level instead of the coach',
      "Demander à ce niveau plutôt qu'au coach",
      'Diese Spielstärke fragen statt des Coachs',
    ),
    default: undefined as string | undefined,
  },
  pack: packField,
  seed,
  plain,
  json,
};

export const IMPORT_FIELDS = {
  save: parsed(
    text(
      'Write a record of each round to this folder',
      'Enregistrer chaque donne dans ce dossier',
      'Jede Runde in diesem Ordner speichern',
    ),
    'FOLDER',
    (path) => path,
    undefined,
  ),
  plain,
  json,
};

export const SERVE_FIELDS = { port: port(8428), host, threads, seed };

const deal = command({
  name: 'deal',
  summary: text(
    'Deal the 36 cards and show each hand with its points',
    'Distribuer les 36 cartes et afficher chaque main avec ses points',
    'Die 36 Karten austeilen und jede Hand mit ihren Punkten zeigen',
  ),
  fields: DEAL_FIELDS,
  examples: ['tapis jass deal --lang fr', 'tapis jass deal --trump hearts --players 3'],
  run: async (options, context) => (await import('./deal.ts')).run(options, context),
});

const advise = command({
  name: 'advise',
  summary: text(
    'Advise which contract to choose or which card to play',
    'Conseiller un atout ou une carte pour une main',
    'Zu einer Hand den Trumpf oder die Karte empfehlen',
  ),
  fields: { ...ADVISE_FIELDS, ...fields },
  examples: [
    'tapis jass advise --hand "HJ H9 HA H7 SA SK D6 C7 C8"',
    'tapis jass advise --hand "D1 D9 D6 S10" --contract diamonds --trick "C6 D11 D10"',
  ],
  run: async (options, context) => (await import('./advise.ts')).run(options, context),
});

const importLog = command({
  name: 'import',
  summary: text(
    "Check a log in jass-kit's format, and turn it into records",
    'Vérifier un journal au format de jass-kit et en tirer des parties',
    'Ein Protokoll im Format von jass-kit prüfen und in Spielstände umwandeln',
  ),
  args: ['<FILE>'],
  fields: IMPORT_FIELDS,
  examples: ['tapis jass import rounds.jsonl.gz --save rounds', 'cat *.txt | tapis jass import -'],
  run: async (options, context) => (await import('./jass-kit/import.ts')).run(options, context),
});

const serve = command({
  name: 'serve',
  summary: text(
    "Offer the levels over jass-kit's HTTP protocol",
    'Proposer les niveaux par le protocole HTTP de jass-kit',
    'Die Spielstärken über das HTTP-Protokoll von jass-kit anbieten',
  ),
  fields: SERVE_FIELDS,
  examples: ['tapis jass serve', 'tapis jass serve --port 5000 --threads 2'],
  run: async (options, context) => (await import('./jass-kit/service.ts')).run(options, context),
});

/** Loads a form's part of the terminal, for the pack that the command line names. */
function loader<Game>(form: () => Promise<{ inPack(pack: Pack): Game }>) {
  return async (_options: unknown, { pack = packField.default }: { readonly pack?: Pack }) => ({
    terminalGame: (await form()).inPack(pack),
  });
}

const playFields = { deck, pack: packField };

export const jass: GameCommands<'jass'> = {
  fields,
  playFields,
  asked: ['rules', 'target', 'melds', 'level'],
  examples: [
    'tapis jass',
    'tapis jass --rules swisslos --pack swiss',
    'tapis jass --target 500 --no-melds',
    'tapis jass --multipliers "2 1 1 2 3 4" --target 2500',
  ],
  subcommands: [deal, advise, importLog, serve],
  activities: [lessons, slate],
  load: loader(() => import('./schieber.ts')),
};

export const coiffeur: GameCommands<'coiffeur'> = {
  fields: coiffeurFields,
  playFields,
  asked: ['rows', 'level'],
  examples: ['tapis jass coiffeur', 'tapis jass coiffeur --rows 10 --level hard'],
  load: loader(() => import('./coiffeur.ts')),
};

export const differenzler: GameCommands<'differenzler'> = {
  fields: differenzlerFields,
  playFields,
  asked: ['players', 'rounds', 'open', 'level'],
  examples: ['tapis jass differenzler', 'tapis jass differenzler --players 3 --rounds 6 --open'],
  load: loader(() => import('./differenzler.ts')),
};
