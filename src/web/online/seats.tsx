import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../core/game.ts';
import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import type { Request } from '../../server/tables/messages.ts';
import { seatHref } from '../shell/address.ts';
import { replaceWith } from '../shell/router.ts';
import { settings, t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { updateTable } from './client/known-tables.ts';
import { newSecret } from './client/socket.ts';
import { type JoinedTable, playersOf, type TableProps } from './client/table-client.ts';
import { ShareLink } from './invitation.tsx';
import { words } from './words.ts';

type SeatProps = TableProps & { readonly seat: Seat };

/** Lists who sits where, by team in a game that has teams, and what can be done about it. */
export function Seats(props: TableProps): VNode {
  const { loaded, seats, you } = props.table;
  const { teams = [[...seats.keys()]] } = loaded;
  return (
    <>
      {teams.map((team, index) => (
        <div key={index}>
          {teams.length > 1 && <h3 class="team-name soft">{t(words.team(index + 1))}</h3>}
          <ul class="seat-list">
            {team.map((seat) => (
              <SeatRow key={seat} {...props} seat={seat} />
            ))}
          </ul>
        </div>
      ))}
      {you !== undefined && <OwnSeat {...props} seat={you} />}
      {you === undefined && <p class="small">{t(words.otherDevice)}</p>}
    </>
  );
}

function SeatRow({ client, table, seat }: SeatProps): VNode {
  const { presence = 'free', standInMoves = 0 } = table.seats[seat] ?? {};
  const remarks = [
    seat === table.you && words.you,
    seat === table.host && words.host,
    presence === 'away' && words.away,
    presence === 'replaced' ? words.replaced : standInMoves > 0 && words.botMoves(standInMoves),
  ].filter((remark) => remark !== false);
  return (
    <li class="row" data-presence={presence}>
      <span class="seat-owner">
        {presence === 'free' ? (
          <span class="soft">{t(words.free)}</span>
        ) : (
          <strong class="truncate">{t(playerName(playersOf(table), seat))}</strong>
        )}
        <small class="soft">{remarks.map(t).join(' · ')}</small>
      </span>
      {actionsOn(table, seat).map(([label, request]) => (
        <Button key={request.kind} look="link" label={label} onPress={() => client.ask(request)} />
      ))}
    </li>
  );
}

/** What this page's person can do with another seat. */
function actionsOn(table: JoinedTable, seat: Seat): [Text, Request][] {
  const { loaded, playback, you, host } = table;
  const occupant = table.seats[seat];
  if (you === undefined) {
    const { name } = settings.value;
    return occupant?.player.kind === 'human' ? [] : [[words.sitHere, { kind: 'take', seat, name }]];
  }
  if (seat === you) return [];
  if (playback) {
    const isWaitedFor = occupant?.overdue && occupant.presence !== 'replaced' && !playback.isOver;
    return isWaitedFor ? [[words.letBotPlay, { kind: 'standIn', seat }]] : [];
  }
  const actions: [Text, Request][] = [];
  if (occupant?.overdue && you === host) actions.push([words.freeSeat, { kind: 'free', seat }]);
  // Swapping with one's partner would change nothing.
  const isPartner = loaded.teams?.some((team) => team.includes(seat) && team.includes(you));
  if (!isPartner) actions.push([occupant ? words.swap : words.sitHere, { kind: 'swap', seat }]);
  return actions;
}

/** A player can lend their seat to a bot, move it to another device, or give it up. */
function OwnSeat({ client, table: { seats, playback }, seat }: SeatProps): VNode {
  const [key, setKey] = useState<string>();
  const isReplaced = seats[seat]?.presence === 'replaced';

  async function makeLink(): Promise<void> {
    const fresh = newSecret();
    if (await client.ask({ kind: 'handOver', key: fresh })) setKey(fresh);
  }

  async function leave(): Promise<void> {
    if (!(await client.ask({ kind: 'free', seat }))) return;
    updateTable(client.code, { hidden: true });
    replaceWith({ page: 'home' });
  }

  return (
    <div class="actions">
      {playback && !playback.isOver && (
        <Button
          label={isReplaced ? words.resume : words.playForMe}
          onPress={() => client.ask(isReplaced ? { kind: 'resume' } : { kind: 'standIn', seat })}
        />
      )}
      <Button label={words.moveSeat} onPress={makeLink} />
      {!playback && <Button label={words.leave} onPress={leave} />}
      {key && (
        <Dialog title={words.privateLink} onClose={() => setKey(undefined)}>
          <p class="problem small">{t(words.keepPrivate)}</p>
          <ShareLink fragment={seatHref(client.code, key)} label={words.privateLink} />
        </Dialog>
      )}
    </div>
  );
}
