import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Text } from '../../../core/text.ts';
import { announce } from '../../shell/announcer.tsx';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { askServer, serverInfo } from '../client/server-info.ts';
import { words } from '../words.ts';
import './share-link.css';

interface ShareLinkProps {
  /** The part from `#` on. */
  readonly fragment: string;
  readonly label: Text;
}

/** A link to copy or to scan, at the address that other devices use. */
export function ShareLink({ fragment, label }: ShareLinkProps): VNode | undefined {
  const [copied, setCopied] = useState(false);
  const [hasAsked, setHasAsked] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void askServer().then(() => setHasAsked(true)), []);
  // A link with the wrong address must not show even for a moment.
  if (!hasAsked && !serverInfo.value) return undefined;
  const link = (serverInfo.value?.url ?? location.origin + location.pathname) + fragment;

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
      <QrCode link={link} />
      <div class="share-link">
        <input
          ref={box}
          class="input"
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
