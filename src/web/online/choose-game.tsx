import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { startMatch } from '../../core/match.ts';
import { catalog, GAME_NAMES, type GameName } from '../../games/catalog.ts';
import { loadForWeb } from '../games/loaded-game.ts';
import { setupOf, storedSetup } from '../play/setup.ts';
import { SetupDialog } from '../play/setup-dialog.tsx';
import { connectionAdvice, remark } from '../shell/notices.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { TableProps } from './client/table-client.ts';
import { isForFriends, type TableOffer } from './new-table.ts';
import { words } from './words.ts';

/** A button for each game that friends can play, with the options that it last had in this browser. */
export function GameOffers(props: { onChoose: ((offer: TableOffer) => void) | undefined }): VNode {
  const choose = (game: GameName) => (): void =>
    void loadForWeb(game).then(
      (loaded) => props.onChoose?.({ loaded, setup: storedSetup(loaded) }),
      () => remark(connectionAdvice),
    );
  return (
    <div class="actions">
      {GAME_NAMES.filter((game) => isForFriends(catalog[game])).map((game) => (
        <Button key={game} label={catalog[game].title} onPress={props.onChoose && choose(game)} />
      ))}
    </div>
  );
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
  const { name: game, game: rules } = offer.loaded;
  const seats = rules.seats(rules.options(offer.setup.options));
  const people = table.seats.filter((it) => it?.player.kind === 'human').length;
  return (
    <SetupDialog
      {...offer}
      online
      warning={people > seats ? words.tooFewSeats : undefined}
      onStart={({ options, level }) => client.ask({ kind: 'setup', game, options, level })}
      onInvite={undefined}
      onClose={onClose}
    />
  );
}
