import type { VNode } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { playerName } from '../../../core/words.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { type JoinedTable, playersOf } from '../client/table-client.ts';
import { words } from '../words.ts';
import './seats.css';

interface SeatsProps {
  readonly joined: JoinedTable;
  /** Given while this person may change seats. */
  readonly onSit?: ((seat: Seat) => void) | undefined;
}

/** Who sits where, by team in a game that has teams. */
export function Seats({ joined, onSit }: SeatsProps): VNode {
  const { loaded, roster } = joined;
  const { teams = [[...roster.seats.keys()]] } = loaded;
  // Between partners, the order makes no difference.
  const isOwn = (team: readonly Seat[], seat: Seat): boolean =>
    teams.length > 1 ? team.includes(roster.you ?? -1) : seat === roster.you;
  return (
    <div class="seats">
      {teams.map((team, index) => (
        <div key={index}>
          {teams.length > 1 && <h3 class="soft">{t(words.team(index + 1))}</h3>}
          <ul class="seat-list">
            {team.map((seat) => (
              <SeatRow
                key={seat}
                joined={joined}
                seat={seat}
                onSit={isOwn(team, seat) ? undefined : onSit}
              />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function SeatRow({ joined, seat, onSit }: SeatsProps & { readonly seat: Seat }): VNode {
  const { roster, playback } = joined;
  const occupant = roster.seats[seat];
  if (!occupant) {
    return (
      <li data-presence="free">
        <span class="plate-name soft">{t(words.free)}</span>
        {onSit && <Button label={words.sitHere} onPress={() => onSit(seat)} />}
      </li>
    );
  }
  // No bot plays before the game does.
  const absence = occupant.presence === 'replaced' && playback ? words.replaced : words.away;
  const remark = seat === roster.you ? words.you : occupant.presence !== 'here' && absence;
  return (
    <li data-presence={occupant.presence}>
      <span class="plate-name">{t(playerName(playersOf(roster), seat))}</span>
      {remark && <small class="soft">{t(remark)}</small>}
      {onSit && <Button label={words.swap} onPress={() => onSit(seat)} />}
    </li>
  );
}
