import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { startMatch } from '../../../core/match.ts';
import { setupOf } from '../../play/setup.ts';
import { SetupDialog } from '../../play/setup-dialog.tsx';
import { t } from '../../shell/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { TableProps } from '../client/table-client.ts';
import type { TableOffer } from '../new-table.ts';
import { words } from '../words.ts';
import { GameOffers } from './game-offers.tsx';

/** The host chooses the table's next game, and then its options. */
export function NextGame(props: TableProps & { readonly onClose: () => void }): VNode {
  const { client, joined, onClose } = props;
  const [offer, setOffer] = useState<TableOffer>();

  function choose({ loaded, setup }: TableOffer): void {
    if (loaded.name !== joined.loaded.name) return void setOffer({ loaded, setup });
    const current = setupOf(loaded, startMatch(loaded.game, joined.options as object));
    setOffer({ loaded, setup: { ...current, level: joined.level } });
  }

  if (!offer) {
    return (
      <Dialog title={words.nextGame} onClose={onClose}>
        <p>{t(words.nextGameHelp)}</p>
        <GameOffers onChoose={choose} />
      </Dialog>
    );
  }
  const people = joined.roster.seats.filter((it) => it?.player.kind === 'human').length;
  const { name: game, game: rules } = offer.loaded;
  return (
    <SetupDialog
      {...offer}
      online
      warning={
        people > rules.seats(rules.options(offer.setup.options)) ? words.tooFewSeats : undefined
      }
      onStart={({ options, level }) => client.ask({ kind: 'setup', game, options, level })}
      onInvite={undefined}
      onClose={onClose}
    />
  );
}
