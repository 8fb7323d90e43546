import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import { Button } from '../ui/button.tsx';
import type { AnyScene, Controls } from './web-game.ts';
import { tableWords } from './words.ts';

interface NewGameButtonProps {
  readonly controls: Pick<Controls<unknown>, 'newGame' | 'rematchAsked'>;
  readonly online: AnyScene['online'];
  /** Replaces the usual "New game". */
  readonly label?: Text;
  readonly shortcut?: string;
}

/** Starts a new game at the end of one. At an online table it asks for a rematch. */
export function NewGameButton(props: NewGameButtonProps): VNode {
  const { controls, online, label = tableWords.newGame, ...rest } = props;
  if (controls.rematchAsked) return <Button label={tableWords.rematchAsked} onPress={undefined} />;
  const shown = online ? tableWords.rematch : label;
  return <Button look="primary" label={shown} onPress={controls.newGame} {...rest} />;
}
