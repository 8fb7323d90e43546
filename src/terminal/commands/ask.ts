// `tapis ask`: puts one position of a saved game to a bot, and compares its move with the coach's.
import { InputError, itemAt } from '../../core/errors.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import { labelled, type Text, text, verbatim } from '../../core/text.ts';
import { noCoach } from '../../games/engines.ts';
import { engines } from '../../node/engines.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { askCoach } from '../coach/hints.ts';
import { positionLines } from '../feedback/arena.ts';
import { comparison, words as feedbackWords } from '../feedback/words.ts';
import { loadForTerminal } from '../games/list.ts';
import { fitted, print } from '../io/output.ts';
import { checkTyped } from '../outside/check.ts';
import { faultLines, showLog } from '../outside/faults.ts';
import { seatPlayer } from '../outside/players.ts';

interface AskOptions {
  /** From 1, as a review numbers the moves. By default, the move after the record's last. */
  readonly move: number | undefined;
  readonly timeout: number;
  readonly kaggle: boolean;
}

const words = {
  nobodyToMove: text(
    'no player is to move at the end of this game; choose one of its moves with --move',
    "personne n'a le trait à la fin de cette partie ; choisissez un de ses coups avec --move",
    'am Ende dieses Spiels ist niemand am Zug; wähle mit --move einen seiner Züge',
  ),
  noSuchMove: (number: number, last: number): Text =>
    text(
      `move ${number} is no player's decision; this game has ${last} moves, its shuffles included`,
      `le coup ${number} n'est la décision d'aucun joueur ; cette partie compte ${last} coups, mélanges compris`,
      `Zug ${number} ist keine Entscheidung eines Spielers; dieses Spiel hat ${last} Züge, das Mischen eingerechnet`,
    ),
  sound: text(
    'The coach finds no mistake in this move.',
    "Le coach ne trouve pas d'erreur dans ce coup.",
    'Der Coach findet an diesem Zug keinen Fehler.',
  ),
};

/** The match as it stood before the move of that number. */
function positionBefore(match: Match, number: number | undefined): Match {
  const count = number === undefined ? match.moves.length : number - 1;
  const state = statesOf(match)[count];
  if (state !== undefined && typeof match.game.turn(state) === 'number') {
    return { ...match, moves: match.moves.slice(0, count), state };
  }
  throw new InputError(number ? words.noSuchMove(number, match.moves.length) : words.nobodyToMove);
}

export async function run(options: AskOptions, { args, language }: Context): Promise<void> {
  const position = positionBefore((await openGame(itemAt(args, 1))).match, options.move);
  const loaded = await loadForTerminal(position);
  const { coach } = loaded;
  if (!coach) throw new InputError(noCoach(loaded.title));
  const milliseconds = Math.round(1000 * options.timeout);
  const setting = { loaded, options: position.options, milliseconds };
  const player = await checkTyped(itemAt(args, 0), setting, { kaggle: options.kaggle });
  const finder = await coach.mistakeFinder(loaded.name);
  print(...positionLines(loaded, finder, position, language));

  const { game, state } = position;
  const seat = Number(game.turn(state));
  const [view, prompt] = [
    game.view(state, seat),
    { moves: game.moves(state), random: secureRandom },
  ];
  const { side, stats, close } = await seatPlayer(player, setting, (log) =>
    showLog(player.name, log),
  );
  let move: unknown;
  try {
    move = await side(seat)(view, prompt);
  } finally {
    await close();
  }
  if (stats.firstFault) return print(...fitted(faultLines(stats, player, setting, language)));

  const advice = await askCoach(position, view);
  const [best, played] = [advice[0], advice.find((it) => it.move === move)];
  const say = (...lines: Text[]): void => print(...fitted(lines.map((it) => it[language])));
  // The coach has no opinion on some moves, such as a bet.
  if (!best || !played) return say(labelled(feedbackWords.played, verbatim(game.formatMove(move))));
  const isMistake =
    (await finder.judge(view, move, prompt)) ??
    (await engines.coach(loaded.name)).mistake(played, best);
  const [playedLine, betterLine] = comparison({ played, best }, loaded);
  say(playedLine, isMistake && played !== best ? betterLine : words.sound);
}
