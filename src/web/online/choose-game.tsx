import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { startMatch } from '../../core/match.ts';
import { GAME_NAMES } from '../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { setupOf, storedSetup } from '../play/setup.ts';
import { SetupDialog } from '../play/setup-dialog.tsx';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { TableProps } from './client/table-client.ts';
import { seatCount, type TableOffer } from './new-table.ts';
import { words } from './words.ts';

type Choose = (offer: TableOffer) => void;

/** A button for each game that friends can play, with the options that it last had in this browser. */
export function GameOffers({ onChoose }: { readonly onChoose: Choose | undefined }): VNode {
  const [games, setGames] = useState<readonly LoadedGame[]>([]);
  useLayoutEffect(() => {
    Promise.all(GAME_NAMES.map(loadForWeb)).then(setGames, reportError);
  }, []);
  const buttons = games.map((loaded) => {
    const offer = { loaded, setup: storedSetup(loaded) };
    const choose = onChoose && (() => onChoose(offer));
    return (
      seatCount(offer) > 1 && (
        <Button key={loaded.name} icon="people" label={loaded.title} onPress={choose} />
      )
    );
  });
  return <div class="actions">{buttons}</div>;
}

/** The host chooses the table's next game, and then its options. */
export function NextGame({ client, table, onClose }: TableProps & { onClose(): void }): VNode {
  const [offer, setOffer] = useState<TableOffer>();

  /** The game that the table has now starts from the table's options. */
  function choose({ loaded, setup }: TableOffer): void {
    if (loaded.name !== table.loaded.name) return void setOffer({ loaded, setup });
    const current = setupOf(loaded, startMatch(loaded.game, table.options as object));
    setOffer({ loaded, setup: { ...current, level: table.level } });
  }

  if (!offer) {
    return (
      <Dialog title={words.nextGame} onClose={onClose}>
        <p>{t(words.nextGameHelp)}</p>
        <GameOffers onChoose={choose} />
      </Dialog>
    );
  }
  const game = offer.loaded.name;
  const people = table.seats.filter((it) => it?.player.kind === 'human').length;
  return (
    <SetupDialog
      {...offer}
      online
      warning={people > seatCount(offer) ? words.tooFewSeats : undefined}
      onStart={({ options, level }) => client.ask({ kind: 'setup', game, options, level })}
      onInvite={undefined}
      onClose={onClose}
    />
  );
}
