import figures from 'virtual:card-art';
import type { JSX } from 'preact';
import { type Card, JACK, KING, QUEEN, rankOf, suitOf } from '../../cards/card.ts';
import { indexInPack, nameInPack, type Pack } from '../../cards/pack.ts';
import { text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { CardBack } from './card-back.tsx';
import { Pips } from './pips.tsx';
import { Pip } from './suit-sign.tsx';
import { Banner, SwissCourt } from './swiss-courts.tsx';
import './motion.css';
import './playing-card.css';

const faceDown = text('face-down card', 'carte face cachée', 'verdeckte Karte');

/** The border of a figure, which steps around the two indices. */
const FRAME = 'M-56-152H102V42H56V152H-102V-42H-56Z';

interface FaceProps {
  readonly card: Card;
  readonly pack: Pack;
}

interface PlayingCardProps {
  /** Without one, the card lies face down. */
  readonly card?: Card | undefined;
  readonly pack?: Pack | undefined;
}

/** A card as wide as the CSS variable `--card-width`. Its drawing has the origin at the centre. */
export function PlayingCard({ card, pack = 'french' }: PlayingCardProps): JSX.Element {
  return (
    <svg
      class={card ? `playing-card ink-${pack}-${suitOf(card)}` : 'playing-card'}
      viewBox="-125 -175 250 350"
      role="img"
      aria-label={t(card ? nameInPack(card, pack) : faceDown)}
      data-card={card}
    >
      {card ? <Face card={card} pack={pack} /> : <CardBack />}
    </svg>
  );
}

function Face({ card, pack }: FaceProps): JSX.Element {
  const index = t(indexInPack(rankOf(card), pack));
  return (
    <>
      <Picture card={card} pack={pack} />
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <text
            class="card-index"
            x="-90"
            y="-106"
            // Two digits are squeezed into the room of one, as printers do.
            textLength={index.length > 1 ? 60 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {index}
          </text>
          <Pip suit={suitOf(card)} pack={pack} x={-90} y={-73} size={43} />
        </g>
      ))}
    </>
  );
}

function Picture({ card, pack }: FaceProps): JSX.Element {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (pack === 'swiss' && rank === 10) return <Banner suit={suit} />;
  if (rank !== JACK && rank !== QUEEN && rank !== KING) {
    return <Pips rank={rank} suit={suit} pack={pack} />;
  }
  return (
    <>
      {pack === 'swiss' ? (
        <>
          <path d={FRAME} fill="currentColor" opacity="0.07" />
          <SwissCourt rank={rank} suit={suit} />
        </>
      ) : (
        <image href={figures[card]} x="-102" y="-152" width="204" height="304" />
      )}
      <path d="M-104-154H-56V-42H-104ZM104 154H56V42H104Z" fill="var(--paper)" />
      <path d={FRAME} class="card-frame" />
    </>
  );
}
