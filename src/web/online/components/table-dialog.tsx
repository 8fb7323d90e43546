import type { VNode } from 'preact';
import { t } from '../../shell/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { sealsOf } from '../client/playback.ts';
import type { GameResult } from '../client/result.ts';
import type { JoinedTable } from '../client/table-client.ts';
import { words } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import './table-dialog.css';

interface TableDialogProps {
  readonly code: string;
  readonly joined: JoinedTable;
  readonly result: GameResult | undefined;
  readonly onClose: () => void;
}

/** During a game: who is there, the invitation, and the sealed deals. */
export function TableDialog({ code, joined, result, onClose }: TableDialogProps): VNode {
  const seal = sealsOf(joined.playback?.frames ?? []).at(-1);
  return (
    <Dialog title={words.seats} onClose={onClose}>
      <Seats joined={joined} />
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
