import type { VNode } from 'preact';
import { SUITS } from '../../../../cards/card.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import type { RowKind } from '../../../../games/jass/coiffeur/sheet.ts';
import { type AnyContract, isContract } from '../../../../games/jass/contracts.ts';
import { contractName, type contractTitle } from '../../../../games/jass/words.ts';
import { SuitSign } from '../../../cards/suit-sign.tsx';
import { settings, t } from '../../../shell/settings.ts';
import './contract.css';

/** A club's slate can have rows that the game does not. */
type SignKind = RowKind | 'misere' | 'other';

const ARROWS: Readonly<Partial<Record<SignKind, string>>> = {
  obenabe: 'M-8-10H8M0-5V10M-7 3l7 7 7-7',
  undenufe: 'M-8 10H8M0 5V-10M-7-3l7-7 7 7',
  slalom: 'M-10-8l5 16 5-16 5 16 5-16',
  guschti: 'M-7-10V3a6 6 0 0 0 12 0V-9M0-5l5-5 5 5',
  joker: 'M0-10l3 7 7.5.5-6 5 2 7.5L0 6l-6.5 4 2-7.5-6-5L-3-3z',
  misere: 'M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9M-9 9L9-9',
  other: 'M-7 0h.1M0 0h.1M7 0h.1',
};

export function kindOf(contract: AnyContract): RowKind {
  if (isContract(contract)) return contract;
  return contract.startsWith('slalom') ? 'slalom' : 'guschti';
}

/** The sign of a contract or a row on a white tile, where black and red read well in any theme. */
export function Sign({ kind }: { readonly kind: SignKind }): VNode {
  const suit = SUITS.find((suit) => suit === kind);
  return (
    <span class="contract-sign">
      {suit ? (
        <SuitSign suit={suit} pack={settings.value.pack} />
      ) : (
        <svg class="contract-arrow" viewBox="-12 -12 24 24" aria-hidden="true">
          <path d={ARROWS[kind]} />
        </svg>
      )}
    </span>
  );
}

interface SignedProps {
  readonly kind: SignKind;
  readonly name: Text;
  readonly factor?: number | undefined;
}

export function Signed({ kind, name, factor }: SignedProps): VNode {
  return (
    <span class="contract">
      <Sign kind={kind} />
      <span>
        {t(capitalised(name))}
        {factor && `\u00a0×${factor}`}
      </span>
    </span>
  );
}

export function ContractName(props: {
  contract: AnyContract;
  factor?: number | undefined;
  nameOf?: typeof contractTitle;
}): VNode {
  const { contract, factor = 1, nameOf = contractName } = props;
  const name = nameOf(contract, settings.value.pack);
  return <Signed kind={kindOf(contract)} name={name} factor={factor > 1 ? factor : undefined} />;
}
