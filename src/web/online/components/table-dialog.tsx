import type { VNode } from 'preact';
import { t } from '../../shell/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { GameResult } from '../client/result.ts';
import type { JoinedTable } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { NameField } from './name-field.tsx';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import './table-dialog.css';

interface TableDialogProps {
  readonly code: string;
  readonly joined: JoinedTable;
  readonly result: GameResult | undefined;
  readonly onClose: () => void;
}

/** During a game: who is there, the options, the invitation, and the sealed deals. */
export function TableDialog({ code, joined, result, onClose }: TableDialogProps): VNode {
  const seal = joined.playback?.seals.at(-1)?.[1];
  return (
    <Dialog title={words.seats} onClose={onClose}>
      <Seats joined={joined} />
      {joined.roster.you !== undefined && <NameField />}
      <h3>{t(words.options)}</h3>
      <TableOptions joined={joined} />
      <h3>{t(words.inviteWatchers)}</h3>
      <Invitation code={code} />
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
