import type { Pile } from '../../cards/pile.ts';
import { stackedChance } from '../../cards/shuffle-move.ts';
import { InputError } from '../../core/errors.ts';
import { type Participant, startMatch } from '../../core/match.ts';
import { integer, type Values } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import { describeGame, type GameName } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { humans as humansField } from '../cli/common-fields.ts';
import type { PLAY_FIELDS } from '../games/game-command.ts';
import { gameCommands, loadForTerminal } from '../games/list.ts';
import { hasScreen } from '../io/output.ts';
import { runSession } from '../session/run.ts';
import { fileForGame, Saver } from '../session/saver.ts';
import { opponentNamed } from '../session/session.ts';

interface PlayOptions extends Values<typeof PLAY_FIELDS> {
  readonly level: string;
  readonly deck?: Pile | undefined;
  /** The computer plays for everyone, without waiting. */
  readonly auto?: boolean;
}

const jsonNeedsBots = text(
  '--json works only when the computer plays every seat: add --humans 0',
  "--json ne fonctionne que si l'ordinateur joue à toutes les places : ajoutez --humans 0",
  '--json geht nur, wenn der Computer auf allen Plätzen spielt: füge --humans 0 hinzu',
);

/** Starts a new game. */
export async function run(name: GameName, options: PlayOptions, context: Context): Promise<void> {
  const { language } = context;
  const { game, opponent: opponentKind } = await describeGame(name);
  const noDecisions = opponentKind === 'luck';
  const auto = options.auto === true || (options.json && noDecisions);
  const fullScreen = hasScreen() && !options.plain && !options.json && !auto;
  const how = { plain: !fullScreen, botsOnly: options.humans === 0 };
  const usualRules = gameCommands[name].defaults?.(context.given, how);
  const typedRules = givenAmong(game.fields, context);
  const asked = game.options({ ...usualRules, ...typedRules });
  const loaded = await loadForTerminal({ game, options: asked }, options);
  const opponent = await opponentNamed(options.level, loaded);
  const rules = game.options({ ...usualRules, ...opponent.options, ...typedRules });

  const seats = game.seats(rules);
  const usual = noDecisions ? seats : 1;
  const humans = integer(humansField.label, [0, seats], 0).read(
    options.humans ?? usual,
    '--humans',
  );
  if (options.json && humans > 0 && !auto) throw new InputError(jsonNeedsBots);
  const players = Array.from(
    { length: seats },
    (_, seat): Participant => (seat < humans ? { kind: 'human' } : opponent.participant),
  );
  const file = fileForGame(name, options.save, language);
  const fresh = startMatch(game, rules as object, players);
  const launch = { given: context.given, inDialogue: !fullScreen && !options.json, language };
  const prepared = (await loaded.prepare?.(fresh, launch)) ?? fresh;
  const saver = new Saver(loaded, prepared, file, context.given);
  const chance = options.deck && stackedChance(game, options.deck);
  const setup = { loaded, saver, settings: { seed: options.seed, chance }, language };
  await runSession(setup, opponent, fullScreen ? 'screen' : options.json ? 'json' : 'lines', auto);
}
