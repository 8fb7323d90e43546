import { type ArenaResult, arena } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { percentage } from '../../core/figures.ts';
import { printable, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { print, printJson } from '../output.ts';
import { withProgress } from '../progress.ts';
import { botAt, frontOf } from '../sitting.ts';

interface ArenaOptions {
  readonly games: number;
  readonly seed: number | undefined;
  readonly json: boolean;
  /** For a visitor's move, in seconds. */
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
  const front = await frontOf(name);
  const visit = (typed: string) =>
    /[:/]/.test(typed) ? front.visitor?.(typed, timeout) : undefined;
  const [visitorA, visitorB] = [await visit(a), await visit(b)];
  const first = visitorA?.player ?? (await botAt(name, a));
  const second = visitorB?.player ?? (await botAt(name, b));
  const options = {
    ...visitorA?.options,
    ...visitorB?.options,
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
    const conduct = { conductA: visitorA?.conduct, conductB: visitorB?.conduct };
    printJson({ game: name, a, b, ...result, ...conduct });
    return;
  }
  const { language } = context;
  print(report(printable(a), printable(b), name === 'jass', result)[language]);
  if (visitorA) print(`${printable(a)}: ${visitorA.remarks()[language]}`);
  if (visitorB) print(`${printable(b)}: ${visitorB.remarks()[language]}`);
}
