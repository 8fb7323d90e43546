import type { VNode } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import type { JoinedTable, TableClient } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import './waiting-room.css';

const HOST_SEAT = 0;

interface WaitingRoomProps {
  readonly client: TableClient;
  readonly joined: JoinedTable;
}

/** The cloth while seats are free. */
export function WaitingRoom({ client, joined }: WaitingRoomProps): VNode {
  const hosting = joined.roster.you === HOST_SEAT;
  const sit = (seat: Seat): void => void client.ask({ kind: 'sit', seat });
  const invitation = (
    <section key="invitation" class="paper">
      <h2>{t(words.invite)}</h2>
      <Invitation code={client.code} />
    </section>
  );
  const seats = (
    <section key="seats" class="paper">
      <h2>{t(words.seats)}</h2>
      <Seats joined={joined} onSit={hosting ? undefined : sit} />
    </section>
  );
  return (
    <div class="waiting-room">
      {/* A phone shows one panel at a time, so each person first gets the one they came for. */}
      <div class="waiting-panels">{hosting ? [invitation, seats] : [seats, invitation]}</div>
      {hosting && (
        <Button label={words.startWithBots} onPress={() => void client.ask({ kind: 'bots' })} />
      )}
    </div>
  );
}
