// The end of `tapis arena`: each bot's most frequent mistakes, with a position to try it on.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shortName } from '../../cards/names.ts';
import { itemAt } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { formatRecord, fromRecord, parseRecord, toRecord } from '../../core/record.ts';
import {
  frenchOf,
  type Language,
  labelled,
  printable,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { loadGame } from '../../games/catalog.ts';
import type { MistakeFinder } from '../../games/mistake-finder.ts';
import { fileError, writeWhole } from '../../node/files.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { fitted, print, shellWord } from '../io/output.ts';
import type { Results } from '../tournament/results.ts';
import type { RunOptions } from '../tournament/run.ts';
import { diagramOf, examine, MAX_GAMES, type PlayedGame } from './examine.ts';
import { comparison, headingOf, remarksOn, SHOWN_KINDS, words } from './words.ts';

const title = (name: string): Text =>
  text(
    `What ${name} did wrong most often`,
    `Les erreurs les plus fréquentes ${frenchOf(name)}`,
    `Die häufigsten Fehler von ${name}`,
  );

/** Keeps the first games of a run that saves none, in an order that does not depend on the threads. */
export function collectGames(): { add: RunOptions['onRecords']; games(): PlayedGame[] } {
  const kept = new Map<number, PlayedGame>();
  return {
    add(pairing, deal, records) {
      for (const [first, json] of deal < MAX_GAMES ? records.entries() : []) {
        const record = parseRecord(json);
        kept.set(2 * deal + itemAt(pairing, first), {
          seats: record.players.map((_, seat) => itemAt(pairing, (first + seat) % pairing.length)),
          open: async () => fromRecord(await loadGame(record.game), record),
        });
      }
    },
    games: () => [...kept].sort(([a], [b]) => a - b).map(([, game]) => game),
  };
}

/** The end of a match, as the seat to move sees it. */
export function positionLines(
  loaded: LoadedGame,
  finder: MistakeFinder,
  position: Match,
  language: Language,
): string[] {
  const { caption, board, piles } = diagramOf(finder, position);
  const picture = board && loaded.picture?.(loaded.game.view(position.state));
  return [
    caption[language],
    ...(picture ?? []).filter(Boolean),
    ...piles.map(({ label, cards }) => {
      const names = cards.map((card) => shortName(card)[language]);
      return labelled(label, verbatim(names.join(' ')))[language];
    }),
  ];
}

function savePosition(path: string, position: Match): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, formatRecord(toRecord(position)));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Prints the mistakes of each player that is not a level, and saves their positions in `folder`. */
export async function printMistakes(
  { loaded, format, players, board, kaggle }: Results,
  names: readonly string[],
  games: readonly PlayedGame[],
  folder: string,
  language: Language,
): Promise<void> {
  const { coach } = loaded;
  for (const [player, { kind, label, source }] of players.entries()) {
    // A bot that has forfeited played mostly at random.
    if (!coach || kind === 'level' || board.forfeits(player)) continue;
    const finder = await coach.mistakeFinder(loaded.name);
    const findings = await examine(finder, format, games, player);
    const remarks = remarksOn(findings, itemAt(board.stats, player));
    print(
      '',
      ...fitted([title(printable(itemAt(names, player))), ...remarks].map((it) => it[language])),
    );

    for (const [index, mistake] of findings.mistakes.slice(0, SHOWN_KINDS).entries()) {
      const path = join(folder, 'positions', `${label}-${loaded.name}-${index + 1}.json`);
      savePosition(path, mistake.position);
      const details = [
        ...positionLines(loaded, finder, mistake.position, language),
        ...[...comparison(mistake.example, loaded), words.askAgain].map((it) => it[language]),
      ];
      const command = ['tapis', 'ask', source, path, ...(kaggle ? ['--kaggle'] : [])];
      print('', `${index + 1}. ${headingOf(mistake, findings)[language]}`);
      print(...fitted(details.map((line) => `   ${line}`)));
      // It is not fitted to the screen, since a line break would spoil it for copying.
      print(`     ${command.map(shellWord).join(' ')}`);
    }
  }
}
