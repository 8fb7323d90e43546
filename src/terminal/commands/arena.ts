import { type ArenaResult, arenaResult } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { figure, percentage, withInterval } from '../../core/figures.ts';
import type { Mean } from '../../core/statistics.ts';
import { compose, fold, labelled, printable, type Text, text } from '../../core/text.ts';
import { catalog, type GameName, hasLevel } from '../../games/catalog.ts';
import { stateFolder } from '../../node/files.ts';
import type { Context } from '../cli/command.ts';
import { collectGames, printMistakes } from '../feedback/arena.ts';
import { gamesInFolder } from '../feedback/examine.ts';
import { fitted, print, printJson } from '../io/output.ts';
import { statsJson, statsLines } from '../outside/faults.ts';
import { readResults } from '../tournament/results.ts';
import { type RunOptions, runTournament, savedLines } from '../tournament/run.ts';
import { repeatedGames } from '../tournament/words.ts';

const forfeits = (name: string): Text =>
  text(
    `${name} forfeits, since too many of its moves failed`,
    `${name} est déclaré forfait, car trop de ses coups ont échoué`,
    `${name} verliert forfait, weil zu viele seiner Züge fehlschlugen`,
  );

function report(a: string, b: string, byRounds: boolean, result: ArenaResult): Text {
  const share = percentage(result.share);
  const [low, high] = [percentage(result.low), percentage(result.high)];
  const { games } = result;
  const stake =
    byRounds && !result.means
      ? text('points', 'points', 'Punkte')
      : text('wins', 'victoires', 'Siege');
  const unit = byRounds ? text('rounds', 'donnes', 'Runden') : text('games', 'parties', 'Spielen');
  return text(
    `${a} takes ${share.en} of the ${stake.en} against ${b} in ${games} ${unit.en}\n95 % interval: ${low.en} to ${high.en}`,
    `${a} prend ${share.fr} des ${stake.fr} contre ${b} en ${games} ${unit.fr}\nIntervalle à 95 % : de ${low.fr} à ${high.fr}`,
    `${a} holt ${share.de} der ${stake.de} gegen ${b} in ${games} ${unit.de}\n95-%-Intervall: ${low.de} bis ${high.de}`,
  );
}

function meanText(player: string, label: Text, { mean, low, high }: Mean): Text {
  const write = (value: number): Text => figure(value, { digits: 1 });
  const value = Number.isFinite(low)
    ? withInterval(write(mean), write(low), write(high))
    : write(mean);
  return labelled(
    compose((language) => `${player}, ${label[language]}`),
    value,
  );
}

export async function run(
  name: GameName,
  options: Omit<RunOptions, 'isArena'>,
  context: Context,
): Promise<void> {
  const { save, json } = options;
  const collected = collectGames();
  const hasBot = context.args.some((typed) => !hasLevel(catalog[name], fold(typed)));
  const onRecords = hasBot && !json && save === undefined ? collected.add : undefined;
  const results = await runTournament(name, { ...options, isArena: true, onRecords }, context);
  const {
    loaded,
    board,
    format: { measure },
  } = results;
  const result = arenaResult(board, measure);
  const { means, ...figures } = result;
  const sides = results.checked.map((player, index) => ({
    ...player,
    name: player.named ? player.name : player.source,
    letter: 'AB'.charAt(index),
    mean: means?.[index],
    stats: player.kind === 'level' ? undefined : itemAt(board.stats, index),
    forfeited: board.forfeits(index),
  }));
  const [a = '', b = ''] = sides.map((side) => side.name);
  if (json) {
    const keys = sides.flatMap(({ letter, mean, stats, forfeited }) => [
      ...(measure ? [[measure.name + letter, mean?.mean]] : []),
      [`conduct${letter}`, stats && { ...statsJson(stats), forfeited }],
    ]);
    return printJson({
      game: name,
      a,
      b,
      ...figures,
      seed: results.seed,
      ...Object.fromEntries(keys),
    });
  }

  const { language } = context;
  const say = (line: Text): void => print(...fitted(line[language].split('\n')));
  const forfeiting = sides.filter(({ forfeited }) => forfeited);
  for (const side of forfeiting) say(forfeits(printable(side.name)));
  if (forfeiting.length === 0) {
    say(report(printable(a), printable(b), loaded.ratedByRounds === true, result));
  }
  if (result.repeated) say(repeatedGames(result.repeated));
  for (const { mean, stats, ...player } of sides) {
    if (measure && mean) say(meanText(printable(player.name), measure.label, mean));
    if (stats) print(...fitted(statsLines(player, stats, results, language)));
  }
  // A folder also has the games of earlier runs.
  const games =
    save === undefined ? collected.games() : gamesInFolder(save, await readResults(save));
  await printMistakes(results, [a, b], games, save ?? stateFolder(), language);
  if (save !== undefined) print('', ...savedLines(save, language));
}
