import { type ArenaResult, arena } from '../../core/arena.ts';
import { itemAt } from '../../core/errors.ts';
import { compose, printable, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { percent, print, printJson } from '../output.ts';
import { withProgress } from '../progress.ts';
import { botAt } from '../sitting.ts';

interface ArenaOptions {
  readonly games: number;
  readonly seed: number | undefined;
  readonly json: boolean;
}

function report(a: string, b: string, byPoints: boolean, result: ArenaResult): Text {
  const figure = (value: number): Text => compose((language) => percent(value, language));
  const [share, low, high] = [figure(result.share), figure(result.low), figure(result.high)];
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
  { games, seed, json }: ArenaOptions,
  context: Context,
): Promise<void> {
  const game = await loadGame(name);
  const [a, b] = [itemAt(context.args, 0), itemAt(context.args, 1)];
  const [first, second] = [await botAt(name, a), await botAt(name, b)];
  const options = givenAmong(game.fields, context);
  const result = await withProgress(({ signal, show }) =>
    arena(game, first, second, {
      games,
      options,
      seed,
      signal,
      onProgress: (done) => show(done, games),
    }),
  );
  if (json) printJson({ game: name, a, b, ...result });
  else print(report(printable(a), printable(b), name === 'jass', result)[context.language]);
}
