import type { VNode } from 'preact';
import { countWords } from '../../../../games/blackjack/counting/words.ts';
import { rulesField, rulesNames } from '../../../../games/blackjack/options.ts';
import { simulationFields } from '../../../../games/blackjack/simulation/options.ts';
import { t } from '../../../shell/settings.ts';
import { Inputs, Options, readForm } from '../../../study/options.tsx';
import { gamesChoice, Simulation } from '../../../study/simulation.tsx';
import { NamedTables, SystemInputs, useStudied } from './options.tsx';

const { penetration, others, system, indices, ramp, wong, bankroll } = simulationFields;
const playerFields = { ramp, indices, wong, bankroll };

export function Study(): VNode {
  const studied = useStudied();
  const { typed, setTyped, openRules, summary } = studied;
  const casino = typed.rules === 'casino';
  const tableFields = casino ? { ...openRules, penetration, others } : {};
  const fields = { games: gamesChoice, ...(casino && { system, ...playerFields }), ...tableFields };
  const form = { typed, onChange: setTyped };
  return (
    <div class="study">
      <Options {...form} fields={tableFields} summary={casino ? summary : rulesNames.simple}>
        <Inputs {...form} fields={{ rules: rulesField, games: gamesChoice }} />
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
        footer={() => casino && <p class="soft">{t(countWords.honest)}</p>}
      />
    </div>
  );
}
