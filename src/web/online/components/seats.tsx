import type { VNode } from 'preact';
import type { Seat } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import type { Request } from '../../../server/tables/messages.ts';
import { settings, t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { type JoinedTable, playersOf, type TableProps } from '../client/table-client.ts';
import { words } from '../words.ts';
import './seats.css';

/** Who sits where, by team in a game that has teams. */
export function Seats(props: TableProps): VNode {
  const { loaded, roster } = props.joined;
  const { teams = [[...roster.seats.keys()]] } = loaded;
  return (
    <div class="seats">
      {teams.map((team, index) => (
        <div key={index}>
          {teams.length > 1 && <h3 class="soft">{t(words.team(index + 1))}</h3>}
          <ul class="seat-list">
            {team.map((seat) => (
              <SeatRow key={seat} {...props} seat={seat} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function SeatRow({ client, joined, seat }: TableProps & { readonly seat: Seat }): VNode {
  const { roster } = joined;
  const occupant = roster.seats[seat];
  return (
    <li data-presence={occupant?.presence ?? 'free'}>
      <span class="seat-owner">
        <span class={occupant ? 'truncate' : 'truncate soft'}>
          {t(occupant ? playerName(playersOf(roster), seat) : words.free)}
        </span>
        <small class="soft">{remarksOn(joined, seat).map(t).join(' · ')}</small>
      </span>
      {actionsOn(joined, seat).map(([label, request]) => (
        <Button key={request.kind} label={label} onPress={() => client.ask(request)} />
      ))}
    </li>
  );
}

function remarksOn({ roster }: JoinedTable, seat: Seat): Text[] {
  const { presence, standInMoves } = roster.seats[seat] ?? {};
  return [
    seat === roster.you && words.you,
    seat === roster.host && words.host,
    presence === 'away' && words.away,
    presence === 'replaced' && words.replaced,
    presence !== 'replaced' && standInMoves ? words.botMoves(standInMoves) : false,
  ].filter((remark) => typeof remark === 'object');
}

/** What this page's person can do with another seat. */
function actionsOn({ loaded, roster, playback }: JoinedTable, seat: Seat): [Text, Request][] {
  const { you, host, seats } = roster;
  const occupant = seats[seat];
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
  // Between partners, the order makes no difference.
  const isPartner = loaded.teams?.some((team) => team.includes(seat) && team.includes(you));
  if (!isPartner) actions.push([occupant ? words.swap : words.sitHere, { kind: 'swap', seat }]);
  return actions;
}
