import type { VNode } from 'preact';
import { t } from '../../shell/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { GameResult } from '../client/result.ts';
import type { TableProps } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { NameField } from './name-field.tsx';
import { OwnSeat } from './own-seat.tsx';
import { Scores } from './scores.tsx';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import './table-dialog.css';

interface TableDialogProps extends TableProps {
  readonly result: GameResult | undefined;
  readonly onClose: () => void;
}

/** During a game: who is there, the score, the options, the invitation, and the sealed deals. */
export function TableDialog({ client, joined, result, onClose }: TableDialogProps): VNode {
  const seal = joined.playback?.seals.at(-1)?.[1];
  return (
    <Dialog title={words.seats} onClose={onClose}>
      <Seats client={client} joined={joined} />
      <NameField />
      <OwnSeat client={client} joined={joined} />
      {joined.roster.scores.length > 0 && (
        <>
          <h3>{t(words.score)}</h3>
          <Scores roster={joined.roster} />
        </>
      )}
      <h3>{t(words.options)}</h3>
      <TableOptions joined={joined} />
      <h3>{t(words.inviteOthers)}</h3>
      <Invitation code={client.code} />
      {seal && (
        <>
          <h3>{t(words.deals)}</h3>
          <p>{t(words.sealing)}</p>
          <p class="seal soft">
            {t(words.lastSeal)} <code>{seal}</code>
          </p>
          {result?.deals && <strong>{t(words[result.deals])}</strong>}
        </>
      )}
    </Dialog>
  );
}
