import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seatHref } from '../../shell/address.ts';
import { replaceWith } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { updateTable } from '../client/known-tables.ts';
import { newSecret } from '../client/socket.ts';
import type { TableProps } from '../client/table-client.ts';
import { words } from '../words.ts';
import { ShareLink } from './share-link.tsx';

/** What a player can do with their seat: lend it to a bot, move it to another device, give it up. */
export function OwnSeat({ client, joined }: TableProps): VNode | undefined {
  const [key, setKey] = useState<string>();
  const { roster, playback } = joined;
  const seat = roster.you;
  if (seat === undefined) return undefined;
  const isPlaying = playback !== undefined && !playback.isOver;

  async function makeLink(): Promise<void> {
    const fresh = newSecret();
    if (await client.ask({ kind: 'handOver', key: fresh })) setKey(fresh);
  }

  const leave = async (): Promise<void> => {
    if (!(await client.ask({ kind: 'free', seat }))) return;
    updateTable(client.code, { hidden: true });
    replaceWith({ page: 'home' });
  };

  return (
    <div class="actions">
      {roster.seats[seat]?.presence === 'replaced' ? (
        <Button label={words.resume} onPress={() => client.ask({ kind: 'resume' })} />
      ) : (
        isPlaying && (
          <Button label={words.playForMe} onPress={() => client.ask({ kind: 'standIn', seat })} />
        )
      )}
      <Button label={words.moveSeat} onPress={makeLink} />
      {!playback && <Button label={words.leave} onPress={leave} />}
      {key && (
        <Dialog title={words.privateLink} onClose={() => setKey(undefined)}>
          <div class="sharing">
            <p class="problem">{t(words.keepPrivate)}</p>
            <ShareLink fragment={seatHref(client.code, key)} label={words.privateLink} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
