// `tapis arena`: the result of a tournament of two, and then each bot's most frequent mistakes.
import { join } from 'node:path';
import { type ArenaResult, arenaResult } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { figure, percentage, withInterval } from '../../core/figures.ts';
import { faultCount, faultsByKind } from '../../core/rating/faults.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import type { Mean } from '../../core/statistics.ts';
import {
  frenchOf,
  joinedBy,
  type Language,
  labelled,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { stateFolder } from '../../node/files.ts';
import type { Context } from '../cli/command.ts';
import { examine } from '../feedback/examine.ts';
import { comparison, headingOf, positionLines, remarksOn, words } from '../feedback/words.ts';
import { indented, say } from '../io/lines.ts';
import { print, printJson, shellWord } from '../io/output.ts';
import { faultJson, faultReport } from '../outside/faults.ts';
import { saveFile } from '../tournament/folder.ts';
import type { Results } from '../tournament/results.ts';
import { printWhereSaved, runTournament } from '../tournament/run.ts';
import { HEADINGS, words as standingWords } from '../tournament/summary.ts';
import type { RatingOptions } from './rating-fields.ts';

const forfeits = (name: string): Text =>
  text(
    `${name} forfeits, since too many of its moves failed`,
    `${name} est déclaré forfait, car il a fait trop de fautes`,
    `${name} verliert forfait, weil er zu viele Ausfälle hatte`,
  );

const mistakesTitle = (name: string): Text =>
  text(
    `What ${name} did wrong most often`,
    `Les erreurs les plus fréquentes ${frenchOf(name)}`,
    `Die häufigsten Fehler von ${name}`,
  );

function verdict(a: string, b: string, byRounds: boolean, result: ArenaResult): Text[] {
  const { games, means, low, high } = result;
  const share = percentage(result.share);
  const stake =
    byRounds && !means ? text('points', 'points', 'Punkte') : text('wins', 'victoires', 'Siege');
  const unit = byRounds ? text('rounds', 'donnes', 'Runden') : text('games', 'parties', 'Spielen');
  const sentence = text(
    `${a} takes ${share.en} of the ${stake.en} against ${b} in ${games} ${unit.en}`,
    `${a} obtient ${share.fr} des ${stake.fr} contre ${b} en ${games} ${unit.fr}`,
    `${a} holt ${share.de} der ${stake.de} gegen ${b} in ${games} ${unit.de}`,
  );
  return [
    sentence,
    labelled(HEADINGS.interval, standingWords.range(percentage(low), percentage(high))),
  ];
}

function meanText(name: string, label: Text, { mean, low, high }: Mean): Text {
  const write = (value: number): Text => figure(value, { digits: 1 });
  const value = Number.isFinite(low)
    ? withInterval(write(mean), write(low), write(high))
    : write(mean);
  return labelled(joinedBy(', ', [verbatim(name), label]), value);
}

function toJson(
  { loaded, players, board, format, seed }: Results,
  { means, ...figures }: ArenaResult,
): object {
  const keys = ['A', 'B'].flatMap((letter, index) => {
    const stats = itemAt(board.stats, index);
    const conduct = {
      moves: stats.moves,
      faults: faultCount(stats),
      faultsByKind: faultsByKind(stats),
      firstFault: faultJson(stats.firstFault),
      forfeited: board.forfeits(index),
    };
    return [
      ...(format.measure ? [[format.measure.name + letter, means?.[index]?.mean]] : []),
      [`conduct${letter}`, itemAt(players, index).kind === 'level' ? undefined : conduct],
    ];
  });
  const [a, b] = players.map(({ name }) => name);
  return { game: loaded.name, a, b, ...figures, seed, ...Object.fromEntries(keys) };
}

/** Prints a position for each kind of mistake, and saves it in `folder` for `tapis ask`. */
async function printMistakes(
  results: Results,
  player: number,
  folder: string,
  language: Language,
): Promise<void> {
  const { loaded, board, kaggle } = results;
  const { name, kind, label, source } = itemAt(results.players, player);
  // A bot that has forfeited played mostly at random.
  if (!loaded.coach || kind === 'level' || board.forfeits(player)) return;
  const finder = await loaded.coach.mistakeFinder(loaded.name);
  const findings = await examine(finder, results, player);
  say(language, '', mistakesTitle(name), remarksOn(findings, itemAt(board.stats, player)));

  for (const [index, mistake] of findings.mistakes.entries()) {
    const { position, example } = mistake;
    const path = join(folder, 'positions', `${label}-${loaded.name}-${index + 1}.json`);
    saveFile(path, formatRecord(toRecord(position)));
    const details = [
      positionLines(loaded, finder, position),
      comparison(example, loaded),
      words.askAgain,
    ];
    say(language, '', `${index + 1}. ${headingOf(mistake, findings)[language]}`, indented(details));
    // The command is not wrapped, because a line break would spoil it for copying.
    print(`    tapis ask ${shellWord(source)} ${shellWord(path)}${kaggle ? ' --kaggle' : ''}`);
  }
}

export async function run(game: GameName, options: RatingOptions, context: Context): Promise<void> {
  const { args, language } = context;
  const played = await runTournament(game, { ...options, isArena: true }, context);
  // A player that was given no name is called as it was typed, such as `bot.py`.
  const players = played.players.map((it, index) =>
    args[index]?.trim() === it.source ? { ...it, name: it.source } : it,
  );
  const results = { ...played, players };
  const { loaded, board, format } = results;
  const result = arenaResult(board, format.measure);
  if (options.json) return printJson(toJson(results, result));

  const [a = '', b = ''] = players.map(({ name }) => name);
  const forfeiting = [a, b].filter((_, index) => board.forfeits(index)).map(forfeits);
  say(
    language,
    forfeiting.length > 0 ? forfeiting : verdict(a, b, loaded.ratedByRounds === true, result),
  );
  if (result.repeated) say(language, standingWords.repeated(figure(result.repeated)));
  for (const [index, player] of players.entries()) {
    const mean = result.means?.[index];
    if (format.measure && mean) say(language, meanText(player.name, format.measure.label, mean));
    if (player.kind !== 'level')
      say(language, faultReport(player, itemAt(board.stats, index), results));
  }
  for (const index of [0, 1])
    await printMistakes(results, index, options.save ?? stateFolder(), language);
  if (options.save === undefined) return;
  print('');
  printWhereSaved(options.save, language);
}
