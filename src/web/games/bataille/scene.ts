import type { BatailleOptions } from '../../../games/bataille/options.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import type { BoardProps, Scene } from '../web-game.ts';

export type BatailleScene = Scene<BatailleOptions, BatailleMove, BatailleView>;
export type BatailleProps = BoardProps<BatailleOptions, BatailleMove, BatailleView>;
export type SeenTrick = NonNullable<BatailleView['lastTrick']>;

/** In milliseconds at normal speed. */
const TRICK_MS = 650;
export const LAYER_MS = 450;

/** How long a trick takes to watch: a battle is laid one layer after another. */
export function watchingTime({ lastTrick }: BatailleView): number {
  return TRICK_MS + LAYER_MS * ((lastTrick?.layers.length ?? 1) - 1);
}

/** The size of each pile after the deal, and after each trick since. */
export function countsOverTime({ steps, view }: BatailleScene): readonly (readonly number[])[] {
  const before = steps.filter(({ move }) => move === 'flip').map((step) => step.before.counts);
  return view.phase === 'gathering' ? before : [...before, view.counts];
}
