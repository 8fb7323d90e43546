import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, type Text, text } from '../../../../core/text.ts';
import { type Row, type RowKind, rowsOf } from '../../../../games/jass/coiffeur/sheet.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  rowCall,
} from '../../../../games/jass/coiffeur/state.ts';
import { PASS, rowName } from '../../../../games/jass/coiffeur/words.ts';
import { contractName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { kindOf, Sign } from '../score/contract.tsx';
import { Calls, PassButton } from '../table/chooser.tsx';
import type { Offer } from '../table/form.ts';
import { MoveButton } from '../table/move-button.tsx';
import './choices.css';

export const passLabel = capitalised(PASS);
const otherRow = text('Another row', 'Autre ligne', 'Andere Zeile');

interface ChoicesProps {
  readonly view: CoiffeurView;
  readonly offer: Offer<CoiffeurMove>;
}

/** The sheet's rows, each always in its place. One with several contracts then asks which. */
export function RowChoices({ view, offer }: ChoicesProps): VNode {
  const [opened, setOpened] = useState<Row>();
  const { pack } = settings.value;
  if (opened)
    return <ContractChoices row={opened} offer={offer} onBack={() => setOpened(undefined)} />;
  return (
    <Calls offer={offer} look="tiles">
      {rowsOf(view.options).map((row) => {
        const calls = row.contracts.map((contract) => rowCall(contract, row.multiplier));
        const asks = calls.length > 1 && calls.some((call) => offer.moves.includes(call));
        return (
          <MoveButton
            key={row.multiplier}
            class="button"
            offer={offer}
            moves={calls}
            onPress={asks ? () => setOpened(row) : undefined}
          >
            <Tile kind={row.kind} name={rowName(row, pack)} factor={row.multiplier} />
          </MoveButton>
        );
      })}
      <PassButton offer={offer} move="pass" label={passLabel} />
    </Calls>
  );
}

function ContractChoices(props: { row: Row; offer: Offer<CoiffeurMove>; onBack(): void }): VNode {
  const { row, offer, onBack } = props;
  useKeys({ escape: onBack });
  return (
    <Calls offer={offer} look="tiles">
      {row.contracts.map((contract) => (
        <MoveButton
          key={contract}
          class="button"
          offer={offer}
          moves={[rowCall(contract, row.multiplier)]}
        >
          <Tile
            kind={kindOf(contract)}
            name={contractName(contract, settings.value.pack)}
            factor={row.multiplier}
          />
        </MoveButton>
      ))}
      <button type="button" class="button jass-calls-rest" aria-disabled={false} onClick={onBack}>
        {t(otherRow)}
      </button>
    </Calls>
  );
}

function Tile({ kind, name, factor }: { kind: RowKind; name: Text; factor: number }): VNode {
  return (
    <span class="coiffeur-tile">
      <Sign kind={kind} />
      <span>{t(capitalised(name))}</span> <strong>×{factor}</strong>
    </span>
  );
}
