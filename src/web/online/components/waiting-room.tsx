import type { VNode } from 'preact';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import type { TableProps } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { NameField } from './name-field.tsx';
import { OwnSeat } from './own-seat.tsx';
import { Scores } from './scores.tsx';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import './waiting-room.css';

interface WaitingRoomProps extends TableProps {
  readonly onChangeGame: () => void;
}

/** The cloth until the game starts. */
export function WaitingRoom({ client, joined, onChangeGame }: WaitingRoomProps): VNode {
  const { you, host, seats: occupants, scores } = joined.roster;
  const [hosting, full] = [you !== undefined && you === host, !occupants.includes(null)];
  const invitation = (
    <section key="invitation" class="paper waiting-invitation">
      <h2>{t(words.invite)}</h2>
      <Invitation code={client.code} />
    </section>
  );
  const seats = (
    <section key="seats" class="paper">
      <h2>{t(words.seats)}</h2>
      <Seats client={client} joined={joined} />
      {scores.length > 0 && <Scores roster={joined.roster} />}
      <OwnSeat client={client} joined={joined} />
    </section>
  );
  const options = (
    <section key="options" class="paper">
      <h2>{t(words.options)}</h2>
      <TableOptions joined={joined} />
      {hosting && <Button label={words.changeGame} onPress={onChangeGame} />}
    </section>
  );
  return (
    <div class="waiting-room">
      <div class="waiting-panels">
        <section class="paper waiting-name">
          <NameField />
        </section>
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
