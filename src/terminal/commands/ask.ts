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
import { comparison, words as feedbackWords, positionLines } from '../feedback/words.ts';
import { loadForTerminal } from '../games/list.ts';
import { say } from '../io/lines.ts';
import { checkTyped } from '../outside/check.ts';
import { firstFaultOf, showLog } from '../outside/faults.ts';
import { seatPlayer } from '../outside/players.ts';

interface AskOptions {
  /** Moves count from 1, as in a review. The default is the move after the record's last one. */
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
      `no player has a move ${number} to make; this game has ${last} moves, counting each shuffle as one`,
      `aucun joueur n'a de coup ${number} à jouer ; cette partie compte ${last} coups, chaque mélange des cartes en étant un`,
      `kein Spieler macht den Zug ${number}; dieses Spiel hat ${last} Züge, wobei auch jedes Mischen als Zug zählt`,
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
  const player = await checkTyped(itemAt(args, 0), setting, options.kaggle);

  const { game, state } = position;
  const seat = Number(game.turn(state));
  const view = game.view(state, seat);
  const prompt = { moves: game.moves(state), random: secureRandom };
  const onLog = (log: string): void => showLog(player.name, log);
  const { side, stats, close } = await seatPlayer(player, setting, onLog);
  const move = await Promise.resolve(side(seat)(view, prompt)).finally(close);
  // The log has been shown already.
  if (stats.firstFault)
    return say(
      language,
      firstFaultOf(player, stats, setting, () => []),
    );

  const finder = await coach.mistakeFinder(loaded.name);
  say(language, positionLines(loaded, finder, position));
  const advice = await askCoach(position, view);
  const [best, played] = [advice[0], advice.find((it) => it.move === move)];
  // The coach has no opinion on some moves, such as a bet.
  if (!best || !played)
    return say(language, labelled(feedbackWords.played, verbatim(game.formatMove(move))));
  const isMistake =
    (await finder.judge(view, move, prompt)) ??
    (await engines.coach(loaded.name)).mistake(played, best);
  const [playedLine, betterLine] = comparison({ played, best }, loaded);
  say(language, playedLine, isMistake && played !== best ? betterLine : words.sound);
}
