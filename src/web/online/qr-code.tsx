import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../shell/settings.ts';
import { words } from './words.ts';

/** Dark on light in either theme, and with the margin that the standard asks for: scanners need both. */
export function QrCode({ link }: { readonly link: string }): VNode {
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
