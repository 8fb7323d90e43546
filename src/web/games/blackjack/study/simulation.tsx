import type { VNode } from 'preact';
import { readOptions } from '../../../../core/options.ts';
import { rulesField } from '../../../../games/blackjack/options.ts';
import { simulationFields } from '../../../../games/blackjack/simulation/options.ts';
import { Options, readForm } from '../../../study/options.tsx';
import { gamesChoice, Simulation } from '../../../study/simulation.tsx';
import { useStudiedOptions } from './use-table.ts';

const simpleFields = { games: gamesChoice };
const casinoFields = { ...simpleFields, ...simulationFields };

export function Study(): VNode {
  const [studied, setTyped] = useStudiedOptions();
  const typed = { ...readOptions(casinoFields), ...studied };
  const name = rulesField.read(studied.rules, 'rules');
  const fields = name === 'casino' ? casinoFields : simpleFields;
  return (
    <div class="study">
      <Options fields={{ rules: rulesField, ...fields }} typed={typed} onChange={setTyped} />
      <Simulation game="blackjack" name={name} options={readForm(fields, typed)} />
    </div>
  );
}
