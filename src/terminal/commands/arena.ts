import { type ArenaResult, arena } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { percentage } from '../../core/figures.ts';
import { printable, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import { print, printJson } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

interface ArenaOptions {
  readonly games: number;
  readonly seed: number | undefined;
  readonly json: boolean;
  /** For a remote's move, in seconds. */
  readonly timeout?: number;
}

function report(a: string, b: string, byPoints: boolean, result: ArenaResult): Text {
  const share = percentage(result.share);
  const [low, high] = [percentage(result.low), percentage(result.high)];
  const { games } = result;
  const [stake, unit] = byPoints
    ? [text('points', 'points', 'Punkte'), text('rounds', 'donnes', 'Runden')]
    : [text('wins', 'victoires', 'Siege'), text('games', 'parties', 'Spielen')];
  return text(
    `${a} takes ${share.en} of the ${stake.en} against ${b} in ${games} ${unit.en}\n95 % interval: ${low.en} to ${high.en}`,
    `${a} prend ${share.fr} des ${stake.fr} contre ${b} en ${games} ${unit.fr}\nIntervalle à 95 % : de ${low.fr} à ${high.fr}`,
    `${a} holt ${share.de} der ${stake.de} gegen ${b} in ${games} ${unit.de}\n95-%-Intervall: ${low.de} bis ${high.de}`,
  );
}

export async function run(
  name: GameName,
  { games, seed, json, timeout = 0 }: ArenaOptions,
  context: Context,
): Promise<void> {
  const game = await loadGame(name);
  const [a, b] = [itemAt(context.args, 0), itemAt(context.args, 1)];
  const loaded = await loadForTerminal({ game, options: game.options() });
  const connect = (typed: string) =>
    /[:/]/.test(typed) ? loaded.remote?.(typed, timeout) : undefined;
  const [remoteA, remoteB] = [await connect(a), await connect(b)];
  const first = remoteA?.player ?? (await engines.bot(name, a));
  const second = remoteB?.player ?? (await engines.bot(name, b));
  const options = {
    ...remoteA?.options,
    ...remoteB?.options,
    ...givenAmong(game.fields, context),
  };
  const result = await withProgress(({ signal, show }) =>
    arena(game, first, second, {
      games,
      options,
      seed,
      signal,
      onProgress: (done) => show(done, games),
    }),
  );
  if (json) {
    const conduct = { conductA: remoteA?.conduct, conductB: remoteB?.conduct };
    printJson({ game: name, a, b, ...result, ...conduct });
    return;
  }
  const { language } = context;
  print(report(printable(a), printable(b), loaded.ratedByRounds === true, result)[language]);
  if (remoteA) print(`${printable(a)}: ${remoteA.remarks()[language]}`);
  if (remoteB) print(`${printable(b)}: ${remoteB.remarks()[language]}`);
}
