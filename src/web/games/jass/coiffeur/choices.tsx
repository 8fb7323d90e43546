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

/** A tile for each row, always in the same place. A row with several contracts then asks which. */
export function RowChoices({ view, offer }: ChoicesProps): VNode {
  const [opened, setOpened] = useState<Row>();
  const close = (): void => setOpened(undefined);
  useKeys({ escape: opened && close });
  const { pack } = settings.value;

  function tile(row: Row, kind: RowKind, name: Text, contracts = row.contracts): VNode {
    const calls = contracts.map((contract) => rowCall(contract, row.multiplier));
    const asks = calls.length > 1 && calls.some((call) => offer.moves.includes(call));
    const onPress = asks ? (): void => setOpened(row) : undefined;
    return (
      <MoveButton key={calls[0]} class="button" offer={offer} moves={calls} onPress={onPress}>
        <span class="coiffeur-tile">
          <Sign kind={kind} />
          <span>{t(capitalised(name))}</span> <strong>×{row.multiplier}</strong>
        </span>
      </MoveButton>
    );
  }

  return opened ? (
    <Calls key="contracts" offer={offer} look="tiles">
      {opened.contracts.map((it) => tile(opened, kindOf(it), contractName(it, pack), [it]))}
      <button type="button" class="button jass-calls-rest" aria-disabled={false} onClick={close}>
        {t(otherRow)}
      </button>
    </Calls>
  ) : (
    <Calls key="rows" offer={offer} look="tiles">
      {rowsOf(view.options).map((row) => tile(row, row.kind, rowName(row, pack)))}
      <PassButton offer={offer} move="pass" label={passLabel} />
    </Calls>
  );
}
