import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import { Button } from '../ui/button.tsx';
import type { AnyScene, Controls } from './web-game.ts';
import { tableWords } from './words.ts';

interface NewGameButtonProps {
  readonly controls: Pick<Controls<unknown>, 'newGame' | 'rematchAsked'>;
  readonly online: AnyScene['online'];
  /** If the game has its own words for a new game. */
  readonly label?: Text;
  readonly shortcut?: string;
}

/** At the end of a game: a new one or, at an online table, a rematch. */
export function NewGameButton(props: NewGameButtonProps): VNode {
  const { controls, online, label = tableWords.newGame, ...rest } = props;
  if (controls.rematchAsked) return <Button label={tableWords.rematchAsked} onPress={undefined} />;
  const shown = online ? tableWords.rematch : label;
  return <Button look="primary" label={shown} onPress={controls.newGame} {...rest} />;
}
