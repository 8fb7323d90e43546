import type { VNode } from 'preact';
import type { Seat } from '../../core/game.ts';
import { playerName } from '../../core/words.ts';
import { changeSetting, settingFields, settings, t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { FieldInputs } from '../ui/fields.tsx';
import { playersOf, type Sitting } from './visit.ts';
import { words } from './words.ts';
import './seats.css';

interface SeatsProps {
  readonly sitting: Sitting;
  /** Given while this person may change seats. */
  readonly onSit?: ((seat: Seat) => void) | undefined;
}

/** Who sits where, by team in a game that has teams, and the field for one's own name. */
export function Seats({ sitting, onSit }: SeatsProps): VNode {
  const { loaded, company } = sitting;
  const { teams = [[...company.seats.keys()]] } = loaded;
  return (
    <div class="seats">
      {teams.map((team, index) => (
        <div key={index}>
          {teams.length > 1 && <h3 class="soft">{t(words.team(index + 1))}</h3>}
          <ul class="seat-list">
            {team.map((seat) => (
              <SeatRow
                key={seat}
                sitting={sitting}
                seat={seat}
                onSit={team.includes(company.you ?? -1) ? undefined : onSit}
              />
            ))}
          </ul>
        </div>
      ))}
      {company.you !== undefined && (
        <FieldInputs
          fields={{ name: settingFields.name }}
          values={settings.value}
          onChange={changeSetting}
        />
      )}
    </div>
  );
}

function SeatRow({ sitting, seat, onSit }: SeatsProps & { readonly seat: Seat }): VNode {
  const { company, playback } = sitting;
  const occupant = company.seats[seat];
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
  const remark = seat === company.you ? words.you : occupant.presence !== 'here' && absence;
  return (
    <li data-presence={occupant.presence}>
      <span class="plate-name">{t(playerName(playersOf(company), seat))}</span>
      {remark && <small class="soft">{t(remark)}</small>}
    </li>
  );
}
