import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GAME_NAMES } from '../../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { storedSetup } from '../../play/setup.ts';
import { Button } from '../../ui/button.tsx';
import { isForFriends, type TableOffer } from '../new-table.ts';

/** A button for each game that friends can play, with the options that it last had here. */
export function GameOffers({
  onChoose,
}: {
  readonly onChoose: ((offer: TableOffer) => void) | undefined;
}): VNode {
  const [games, setGames] = useState<readonly LoadedGame[]>([]);
  useLayoutEffect(
    () => void Promise.all(GAME_NAMES.map(loadForWeb)).then(setGames, reportError),
    [],
  );
  const offers = games
    .map((loaded) => ({ loaded, setup: storedSetup(loaded) }))
    .filter(isForFriends);
  return (
    <div class="actions">
      {offers.map((offer) => (
        <Button
          key={offer.loaded.name}
          icon="people"
          label={offer.loaded.title}
          onPress={onChoose && (() => onChoose(offer))}
        />
      ))}
    </div>
  );
}
