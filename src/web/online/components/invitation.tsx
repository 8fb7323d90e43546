import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { announce } from '../../shell/announcer.tsx';
import { href } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { askServer, serverInfo } from '../client/server-info.ts';
import { words } from '../words.ts';
import './invitation.css';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The link to a table, to copy or to scan. */
export function Invitation({ code }: { readonly code: string }): VNode {
  const [copied, setCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void askServer(), []);
  // The host's own address bar says "localhost", which means something else on a friend's phone.
  const local = THIS_COMPUTER.test(location.hostname);
  const { networkUrl } = serverInfo.value;
  const app = (local && networkUrl) || location.origin + location.pathname;
  const link = app + href({ page: 'table', code });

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
    <div class="invitation">
      <QrCode link={link} />
      <div class="invitation-link">
        <input
          ref={box}
          class="input"
          aria-label={t(words.link)}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button look="primary" label={copied ? words.copied : words.copy} onPress={copy} />
      </div>
      {local && !networkUrl && (
        <p class="soft">
          {t(words.onlyHere)} <code>tapis web --host 0.0.0.0</code>
        </p>
      )}
    </div>
  );
}

/** Dark on light in either theme, and with the margin that the standard asks for: scanners need both. */
function QrCode({ link }: { readonly link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t(words.qrCode)}>
      <path d={squares.join('')} />
    </svg>
  );
}
