import type { VNode } from 'preact';
import { text } from '../../../../core/text.ts';
import { countWords } from '../../../../games/blackjack/counting/words.ts';
import { rulesField, rulesNames } from '../../../../games/blackjack/options.ts';
import { simulationFields, wongFieldAt } from '../../../../games/blackjack/simulation/options.ts';
import { t } from '../../../shell/settings.ts';
import { Inputs, Options, readForm } from '../../../study/options.tsx';
import { gamesChoice, Simulation } from '../../../study/simulation.tsx';
import { NamedTables, SystemInputs, summaryOf } from './options.tsx';
import { useStudied } from './use-studied.ts';

const games = { ...gamesChoice, label: text('Rounds', 'Donnes', 'Runden') };
const { others, system, indices, ramp, bankroll } = simulationFields;

export function Study(): VNode {
  const studied = useStudied();
  const { typed, setTyped } = studied;
  const playerFields = { ramp, indices, wong: wongFieldAt(Number(typed.penetration)), bankroll };
  const casino = typed.rules === 'casino';
  const tableFields = casino ? { ...studied.fields, others } : {};
  const fields = { games, ...(casino && { system, ...playerFields }), ...tableFields };
  const form = { typed, onChange: setTyped };
  return (
    <div class="study">
      <Options
        {...form}
        fields={tableFields}
        summary={casino ? summaryOf(studied) : rulesNames.simple}
      >
        <Inputs {...form} fields={{ rules: rulesField, games }} />
        {casino && (
          <>
            <Inputs {...form} fields={playerFields} />
            <SystemInputs studied={studied} />
            <NamedTables studied={studied} />
          </>
        )}
      </Options>
      <Simulation
        game="blackjack"
        name={casino ? 'casino' : 'simple'}
        options={readForm(fields, typed)}
        footer={() => casino && <p class="soft">{t(countWords.warning)}</p>}
      />
    </div>
  );
}
