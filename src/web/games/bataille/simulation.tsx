import type { VNode } from 'preact';
import { fields as gameFields } from '../../../games/bataille/options.ts';
import { longestDeal } from '../../../games/bataille/simulation/report.ts';
import type { BatailleSimulation } from '../../../games/bataille/simulation/simulate.ts';
import { useAddressOptions } from '../../shell/address-state.ts';
import { t } from '../../shell/settings.ts';
import { Options, readForm } from '../../study/options.tsx';
import { gamesChoice, Simulation } from '../../study/simulation.tsx';

const { piles: _piles, ...dealFields } = gameFields;
const fields = { games: gamesChoice, ...dealFields };

function deal({ longest }: BatailleSimulation): VNode | undefined {
  if (!longest) return undefined;
  return (
    <p>
      <strong>{t(longestDeal)}</strong>
      <br />
      <code>{longest.piles}</code>
    </p>
  );
}

export function Study(): VNode {
  const [typed, setTyped] = useAddressOptions(fields, (given) => ({ games: '100000', ...given }));
  return (
    <div class="study">
      <Options fields={fields} typed={typed} onChange={setTyped} />
      <Simulation game="bataille" name="bataille" options={readForm(fields, typed)} footer={deal} />
    </div>
  );
}
