import { InputError, itemAt } from '../../core/errors.ts';
import { isReviewed } from '../../games/catalog.ts';
import { noCoach } from '../../games/engines.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import type { ReviewRequest } from '../games/terminal-game.ts';

export async function run(
  { seed, json, plain }: Pick<ReviewRequest, 'seed' | 'json' | 'plain'>,
  { args, given, language }: Context,
): Promise<void> {
  const { match } = await openGame(itemAt(args, 0));
  const loaded = await loadForTerminal(match, given);
  if (!loaded.coach) throw new InputError(noCoach(loaded.title));
  const seats = [...match.players.keys()].filter((seat) => isReviewed(loaded, match.players, seat));
  await loaded.coach.review({ match, seats, seed, json, plain, language });
}
