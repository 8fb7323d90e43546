import type { Pack } from '../../cards/pack.ts';
import type { Text } from '../../core/text.ts';
import type { Description } from '../description.ts';

/** The description of a form of Jass. It names the cards as `pack` does, by default the French one. */
export interface JassDescription<Options, State, Move, View>
  extends Description<Options, State, Move, View> {
  rules(options: Options, pack?: Pack): readonly Text[];
  narrate(before: View, after: View, names: readonly Text[], pack?: Pack): readonly Text[];
  moveName(move: Move, pack: Pack): Text;
}
