import type { Pile } from '../../cards/pile.ts';
import { stackedChance } from '../../cards/shuffle-move.ts';
import { InputError } from '../../core/errors.ts';
import { type Participant, setUp, startMatch } from '../../core/match.ts';
import { integer, type Values } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { catalog, describeGame, type Starter } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { humans as humansField } from '../cli/common-fields.ts';
import type { PLAY_FIELDS } from '../games/game-command.ts';
import { gameCommands, loadForTerminal } from '../games/list.ts';
import { ask } from '../io/input.ts';
import { hasScreen, printJson } from '../io/output.ts';
import { playPlain } from '../session/plain.ts';
import { runSession } from '../session/run.ts';
import { Saver } from '../session/saver.ts';
import { opponentNamed, type Session, summaryOf } from '../session/session.ts';

export interface PlayOptions extends Values<typeof PLAY_FIELDS> {
  readonly level: string;
  readonly deck?: Pile | undefined;
  /** The computer plays for everyone, without waiting. */
  readonly auto?: boolean;
  readonly first?: Starter;
}

const jsonNeedsBots = text(
  '--json prints the end of a game that nobody has to play: add --humans 0',
  "--json affiche la fin d'une partie sans joueur humain : ajoutez --humans 0",
  '--json zeigt das Ende eines Spiels ohne Menschen: --humans 0 anfügen',
);

/** Starts a new game. */
export async function run(name: GameName, options: PlayOptions, context: Context): Promise<void> {
  const { language } = context;
  const { game } = await describeGame(name);
  const noDecisions = catalog[name].opponent === 'luck';
  // A game that can play itself does so for `--json`.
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
  let players = Array.from(
    { length: seats },
    (_, seat): Participant => (seat < humans ? { kind: 'human' } : opponent.participant),
  );
  const opening = loaded.opening?.(context.given, game.start(rules as object)) ?? [];
  // After an opening `--first` says who moves next, and the person does unless it was typed.
  const first = opening.length > 0 && !('first' in context.given) ? 'human' : options.first;
  if ((first === 'computer') !== (opening.length % 2 === 1)) players.reverse();

  const saver = Saver.fresh(name, options.save, language);
  if (!fullScreen && loaded.dialogue.greet && !options.json) {
    players = await loaded.dialogue.greet(players, ask, language);
  }
  const match = saver.begin(
    setUp(startMatch(game, rules as object, players), opening),
    loaded,
    context.given,
  );
  await opponent.during({ options: match.options, language, fullScreen }, async (side) => {
    const session: Session = {
      match,
      loaded,
      saver,
      bots: players.map(({ kind }, seat) => (auto || kind === 'bot' ? side(seat) : undefined)),
      settings: { seed: options.seed, chance: options.deck && stackedChance(game, options.deck) },
      language,
    };
    if (options.json) printJson(summaryOf(await playPlain(session, true), loaded));
    else await runSession(session, fullScreen);
  });
}
