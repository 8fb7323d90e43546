import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { findUnfinished, openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import { hasScreen, print } from '../io/output.ts';
import { runSession } from '../session/run.ts';
import { Saver } from '../session/saver.ts';
import { botsOf, sceneOf } from '../session/session.ts';

interface ResumeOptions {
  readonly seed: number | undefined;
  readonly save?: string | undefined;
  readonly plain: boolean;
}

const words = {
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

export async function run(
  { seed, save, plain }: ResumeOptions,
  { args: [file], language }: Context,
): Promise<void> {
  const saved = file === undefined ? await findUnfinished() : await openGame(file);
  if (!saved) throw new InputError(words.none);
  const { match } = saved;
  const loaded = await loadForTerminal(match);
  if (match.game.turn(match.state) === undefined) {
    const { view, names } = sceneOf(match, undefined, language);
    print(loaded.verdict(view, names)?.[language] ?? '', words.over[language]);
    return;
  }
  const bots = await botsOf(match);
  const saver = Saver.resumed(saved, save, language);
  // From the same seed, the next deal would be the game's first one over again.
  const settings = { seed: seed === undefined ? undefined : (seed + match.moves.length) >>> 0 };
  const session = {
    match: await saver.begin(match, loaded),
    loaded,
    saver,
    bots,
    settings,
    language,
  };
  await runSession(session, hasScreen() && !plain);
}
