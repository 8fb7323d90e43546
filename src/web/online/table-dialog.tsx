import type { VNode } from 'preact';
import { t } from '../shell/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import type { Epilogue } from './epilogue.ts';
import { sealsOf } from './frames.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import type { Sitting } from './visit.ts';
import { words } from './words.ts';
import './table-dialog.css';

interface TableDialogProps {
  readonly code: string;
  readonly sitting: Sitting;
  readonly epilogue: Epilogue | undefined;
  readonly onClose: () => void;
}

/** During a game: who is there, the invitation, and the sealed deals. */
export function TableDialog({ code, sitting, epilogue, onClose }: TableDialogProps): VNode {
  const seal = sealsOf(sitting.playback?.frames ?? []).at(-1);
  return (
    <Dialog title={words.seats} onClose={onClose}>
      <Seats sitting={sitting} />
      <h3>{t(words.inviteWatchers)}</h3>
      <Invitation code={code} />
      {seal && (
        <>
          <h3>{t(words.deals)}</h3>
          <p>{t(words.sealing)}</p>
          <p class="seal soft">
            {t(words.lastSeal)} <code>{seal}</code>
          </p>
          {epilogue?.deals && <strong>{t(words[epilogue.deals])}</strong>}
        </>
      )}
    </Dialog>
  );
}
