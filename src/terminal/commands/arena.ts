import { type ArenaResult, rateSides } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { figure, percentage, withInterval } from '../../core/figures.ts';
import type { Side } from '../../core/rating/encounter.ts';
import { tournamentFormat } from '../../core/rating/fixtures.ts';
import type { Mean } from '../../core/statistics.ts';
import { compose, labelled, printable, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import { fitted, print, printJson } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { conductJson, conductLines } from '../outside/conduct.ts';
import { checkTyped, optionsNeededBy, seatPlayer } from '../outside/players.ts';
import { repeatedGames } from '../tournament/words.ts';

interface ArenaOptions {
  readonly games: number;
  readonly seed: number | undefined;
  readonly json: boolean;
  /** For an outside player's move, in seconds. */
  readonly timeout: number;
}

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
  { games, seed, json, timeout }: ArenaOptions,
  context: Context,
): Promise<void> {
  const game = await loadGame(name);
  const given = givenAmong(game.fields, context);
  const loaded = await loadForTerminal({ game, options: game.options(given) });
  const milliseconds = Math.round(1000 * timeout);
  const players = await checkTyped(context.args, loaded, milliseconds);
  const { options, measure } = await tournamentFormat(game, {
    ...optionsNeededBy(players),
    ...given,
  });
  const setting = { loaded, options: game.options(options), milliseconds };
  const seated = await Promise.all(players.map((player) => seatPlayer(player, setting)));

  const result = await withProgress(({ signal, show }) => {
    let done = 0;
    // Ctrl-C is heard between two moves, however long a game takes.
    const attentive =
      (index: number): Side =>
      (seat) => {
        const player = itemAt(seated, index).side(seat);
        return (view, prompt) => show(done, games).then(() => player(view, prompt));
      };
    const onProgress = (count: number): void => {
      done = count;
    };
    const sides = [attentive(0), attentive(1)] as const;
    return rateSides(game, sides, { games, options, seed, onProgress }, signal);
  }).finally(() => Promise.all(seated.map((player) => player.close?.())));

  const [a = '', b = ''] = players.map(({ name, named, source }) => (named ? name : source));
  const { means, ...figures } = result;
  if (json) {
    const sides = ['A', 'B'].flatMap((side, index) => {
      const { conduct } = itemAt(seated, index);
      const own = measure ? [[measure.name + side, means?.[index]?.mean]] : [];
      return [...own, [`conduct${side}`, conduct && conductJson(conduct)]];
    });
    printJson({ game: name, a, b, ...figures, ...Object.fromEntries(sides) });
    return;
  }
  const { language } = context;
  print(report(printable(a), printable(b), loaded.ratedByRounds === true, result)[language]);
  if (result.repeated) print(...fitted([repeatedGames(result.repeated)[language]]));
  for (const [index, name] of [a, b].entries()) {
    const [mean, { conduct }, { kind }] = [
      means?.[index],
      itemAt(seated, index),
      itemAt(players, index),
    ];
    if (measure && mean) print(meanText(printable(name), measure.label, mean)[language]);
    if (conduct) print(...fitted(conductLines({ name, kind }, conduct, setting, language)));
  }
}
