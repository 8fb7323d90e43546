import type { VNode } from 'preact';
import { href } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { serverInfo } from '../client/server-info.ts';
import { reachWords, words } from '../words.ts';
import { ShareLink } from './share-link.tsx';

/** The link to a table, with who can reach it and for how long. */
export function Invitation({ code }: { readonly code: string }): VNode {
  const reach = serverInfo.value?.reach;
  return (
    <div class="sharing">
      <ShareLink fragment={href({ page: 'table', code })} label={words.link} />
      {reach && (
        <p class="reach">
          <strong>{t(reachWords[reach])}</strong>{' '}
          {reach === 'computer' && (
            <>
              {t(words.forThisNetwork)} <code>tapis web --host 0.0.0.0</code>.{' '}
            </>
          )}
          {reach !== 'anyone' && t(words.forElsewhere)}
        </p>
      )}
      <p class="soft">{t(words.kept)}</p>
    </div>
  );
}
