import type { VNode } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import type { JoinedTable, TableClient } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { NameField } from './name-field.tsx';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import './waiting-room.css';

interface WaitingRoomProps {
  readonly client: TableClient;
  readonly joined: JoinedTable;
}

/** The cloth until the game starts. */
export function WaitingRoom({ client, joined }: WaitingRoomProps): VNode {
  const { you, host, seats: occupants } = joined.roster;
  const [seated, hosting, full] = [you !== undefined, you === host, !occupants.includes(null)];
  const sit = (seat: Seat): void => void client.ask({ kind: 'swap', seat });
  const invitation = (
    <section key="invitation" class="paper waiting-invitation">
      <h2>{t(words.invite)}</h2>
      <Invitation code={client.code} />
    </section>
  );
  const seats = (
    <section key="seats" class="paper">
      <h2>{t(words.seats)}</h2>
      <Seats joined={joined} onSit={seated ? sit : undefined} />
    </section>
  );
  const options = (
    <section key="options" class="paper">
      <h2>{t(words.options)}</h2>
      <TableOptions joined={joined} />
    </section>
  );
  return (
    <div class="waiting-room">
      <div class="waiting-panels">
        {seated && (
          <section class="paper waiting-name">
            <NameField />
          </section>
        )}
        {/* A phone shows one panel at a time, so each person first gets the one they came for. */}
        {hosting && !full ? [invitation, seats, options] : [seats, options, invitation]}
      </div>
      {hosting && (
        <Button
          look={full ? 'primary' : 'plain'}
          label={full ? words.start : words.startWithBots}
          onPress={() => void client.ask({ kind: 'bots' })}
        />
      )}
    </div>
  );
}
