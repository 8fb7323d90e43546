import { resolve } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Player } from '../../core/game.ts';
import { type Match, OUTSIDE_MARK } from '../../core/match.ts';
import { quote, type Text, text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import { bookGame } from '../../node/ledger.ts';
import { RecordFile } from '../../node/record-file.ts';
import { findUnfinished, openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import { hasScreen, print } from '../io/output.ts';
import { runSession } from '../session/run.ts';
import { fileForGame, Saver } from '../session/saver.ts';
import { type Opponent, opponentNamed, verdictOf } from '../session/session.ts';

interface ResumeOptions {
  readonly seed: number | undefined;
  readonly save?: string | undefined;
  readonly level?: string | undefined;
  readonly plain: boolean;
}

const words = {
  needsLevel: (name: string): Text =>
    text(
      `this game is against the bot ${quote(name)}; give its file again with --level, because a saved game never starts a program`,
      `cette partie se joue contre le bot ${quote(name)} ; redonnez son fichier avec --level, car une sauvegarde ne lance jamais de programme`,
      `dieses Spiel geht gegen den Bot ${quote(name)}; gib seine Datei mit --level erneut an, denn ein Spielstand startet nie ein Programm`,
    ),
  none: text(
    'there is no unfinished game to resume',
    "il n'y a aucune partie à reprendre",
    'es gibt kein angefangenes Spiel',
  ),
  over: text(
    'This game is over; tapis replay shows it.',
    'Cette partie est terminée ; tapis replay permet de la revoir.',
    'Dieses Spiel ist zu Ende; tapis replay zeigt es.',
  ),
};

/** The bots that a record names. A name is only ever looked up as a level, never run as a program. */
async function recordedBots({ players }: Match, game: GameName): Promise<Pick<Opponent, 'during'>> {
  const bots = await Promise.all(
    players.map(async (player) => {
      if (player.kind === 'human') return undefined;
      if (!player.level.startsWith(OUTSIDE_MARK)) return engines.bot(game, player.level);
      throw new InputError(words.needsLevel(player.level.slice(OUTSIDE_MARK.length)));
    }),
  );
  return { during: (_, play) => play((seat) => itemAt(bots, seat) as Player<unknown, unknown>) };
}

export async function run(
  { seed, save, plain, level, ...flags }: ResumeOptions,
  { args: [file], language }: Context,
): Promise<void> {
  const saved = file === undefined ? await findUnfinished() : await openGame(file);
  if (!saved) throw new InputError(words.none);
  const { match } = saved;
  const loaded = await loadForTerminal(match, flags);
  if (match.game.turn(match.state) === undefined) {
    print(...verdictOf(loaded, match, language), words.over[language]);
    return bookGame(match, loaded);
  }
  const named = level === undefined ? undefined : await opponentNamed(level, loaded);
  const opponent = named ?? (await recordedBots(match, loaded.name));
  const players = match.players.map((it) => (named && it.kind === 'bot' ? named.participant : it));
  const isSameFile = save === undefined || resolve(save) === resolve(saved.path);
  const target = isSameFile ? new RecordFile(saved.path) : fileForGame(loaded.name, save, language);
  const saver = new Saver(loaded, { ...match, players }, target);
  // From the same seed, the next deal would be the game's first one over again.
  const settings = { seed: seed === undefined ? undefined : (seed + match.moves.length) >>> 0 };
  const mode = hasScreen() && !plain ? 'screen' : 'lines';
  await runSession({ loaded, saver, settings, language }, opponent, mode);
}
