import type { Pile } from '../../cards/pile.ts';
import { stackedChance } from '../../cards/shuffle-move.ts';
import { InputError } from '../../core/errors.ts';
import { type Participant, startMatch } from '../../core/match.ts';
import { integer, type Values } from '../../core/options.ts';
import { text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { humans as humansField } from '../cli/common-fields.ts';
import type { PLAY_FIELDS } from '../games/game-command.ts';
import { hasScreen, printJson } from '../output.ts';
import { ask } from '../plain/lines.ts';
import { playPlain } from '../plain/play.ts';
import { Saver } from '../saver.ts';
import { sitDown } from '../sit-down.ts';
import { botAt, botsOf, frontOf, type Sitting, summaryOf } from '../sitting.ts';

export interface PlayOptions extends Values<typeof PLAY_FIELDS> {
  readonly level: string;
  readonly deck?: Pile | undefined;
  /** The computer plays for everyone, without waiting. */
  readonly auto?: boolean;
}

const jsonNeedsBots = text(
  '--json prints the end of a game that nobody has to play: add --humans 0',
  "--json affiche la fin d'une partie sans joueur humain : ajoutez --humans 0",
  '--json zeigt das Ende eines Spiels ohne Menschen: --humans 0 anfügen',
);

/** Starts a new game. */
export async function run(name: GameName, options: PlayOptions, context: Context): Promise<void> {
  const { language } = context;
  const [game, front] = await Promise.all([loadGame(name), frontOf(name)]);
  // A game that can play itself does so for `--json`.
  const auto = options.auto === true || (options.json && 'auto' in options);
  const fullScreen = hasScreen() && !options.plain && !options.json && !auto;
  const rules = game.options({
    ...(fullScreen ? {} : front.dialogue.options?.(context.given)),
    ...givenAmong(game.fields, context),
  });

  const seats = game.seats(rules);
  const usual = 'auto' in options ? seats : 1;
  const humans = integer(humansField.label, [0, seats], 0).read(
    options.humans ?? usual,
    '--humans',
  );
  if (options.json && humans > 0 && !auto) throw new InputError(jsonNeedsBots);
  let players = Array.from(
    { length: seats },
    (_, seat): Participant =>
      seat < humans ? { kind: 'human' } : { kind: 'bot', level: options.level },
  );
  players = front.seat?.(players, { ...options }) ?? players;

  const saver = Saver.fresh(name, options.save, language);
  if (!fullScreen && front.dialogue.greet && !options.json) {
    players = await front.dialogue.greet(players, ask, language);
  }
  const opening = front.opening?.(rules, { players, given: context.given, language }) ?? rules;
  const match = startMatch(game, opening as object, players);
  const standIn = auto ? await botAt(name, options.level) : undefined;
  const sitting: Sitting = {
    match,
    front,
    saver,
    bots: (await botsOf(match)).map((bot) => bot ?? standIn),
    settings: { seed: options.seed, chance: options.deck && stackedChance(game, options.deck) },
    language,
  };
  if (options.json) printJson(summaryOf(await playPlain(sitting, true), front));
  else await sitDown(sitting, fullScreen);
}
