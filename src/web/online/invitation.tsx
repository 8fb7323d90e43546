import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Text } from '../../core/text.ts';
import { href } from '../shell/address.ts';
import { announce } from '../shell/announcer.tsx';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { serverInfo } from './new-table.ts';
import { reachWords, words } from './words.ts';

/** The link to a table, with who can open it and for how long. */
export function Invitation({ code }: { readonly code: string }): VNode {
  const reach = serverInfo.value?.reach;
  return (
    <>
      <ShareLink fragment={href({ page: 'table', code })} label={words.link} />
      {reach && (
        <p class="reach small">
          <strong>{t(reachWords[reach])}</strong>{' '}
          {reach === 'computer' && (
            <>
              {t(words.forThisNetwork)} <code>tapis web --host 0.0.0.0</code>.{' '}
            </>
          )}
          {reach !== 'anyone' && t(words.forElsewhere)}
        </p>
      )}
      <p class="soft small">{t(words.kept)}</p>
    </>
  );
}

/** A link to scan or copy. It is the address that other devices use, followed by `fragment`. */
export function ShareLink({ fragment, label }: { fragment: string; label: Text }): VNode {
  const [copied, setCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const link = (serverInfo.value?.url ?? location.origin + location.pathname) + fragment;
  // Scanners need the standard's margin of four squares.
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Over plain HTTP there is no `clipboard`. If the old way fails too, the link stays selected.
      if (!document.execCommand('copy')) return;
    }
    setCopied(true);
    announce(words.copied);
  }

  return (
    <>
      <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t(words.qrCode)}>
        <path d={squares.join('')} />
      </svg>
      <div class="share-link row">
        <input
          ref={box}
          class="input truncate"
          aria-label={t(label)}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button look="primary" label={copied ? words.copied : words.copy} onPress={copy} />
      </div>
    </>
  );
}
