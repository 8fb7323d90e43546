import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../../../core/text.ts';
import { simulation, trainer } from '../../../../games/blackjack/activities.ts';
import type { CountAnalysis } from '../../../../games/blackjack/counting/analysis.ts';
import { USUAL_INDICES, USUAL_RAMP } from '../../../../games/blackjack/counting/options.ts';
import { systemField } from '../../../../games/blackjack/counting/systems.ts';
import {
  countReport,
  countWords,
  howToCount,
  playRows,
  playsLegend,
} from '../../../../games/blackjack/counting/words.ts';
import { routeParams } from '../../../shell/router.ts';
import { t } from '../../../shell/settings.ts';
import { readForm } from '../../../study/options.tsx';
import { Charts, Facts } from '../../../study/report.tsx';
import { LinkButton } from '../../../ui/button.tsx';
import { studyRoute } from '../table.tsx';
import { Pending, TableOptions } from './options.tsx';
import { Tags } from './tags.tsx';
import { useStudied, useTask } from './use-studied.ts';

const words = {
  practise: text('Practise counting', "S'exercer à compter", 'Zählen üben'),
  simulate: text('Simulate the gain', 'Simuler le gain', 'Gewinn simulieren'),
};

export function Study(): VNode {
  const studied = useStudied('casino');
  const options = readForm({ ...studied.fields, system: systemField }, studied.typed);
  const [done, setDone] = useState(0);
  const { result, stale } = useTask(options, (tasks, chosen) => {
    setDone(0);
    const onProgress = proxy((steps: number, total: number) => setDone(steps / total));
    return tasks.analyseCount(chosen, onProgress);
  });
  return (
    <div class="study">
      <TableOptions studied={studied} counting />
      <div class="stack" aria-busy={stale}>
        {stale && <Pending options={options} done={done} />}
        {result && <Analysis analysis={result} />}
      </div>
    </div>
  );
}

function Analysis({ analysis }: { readonly analysis: CountAnalysis }): VNode {
  const { facts, charts } = countReport(analysis);
  const drill = { ...routeParams(), drill: 'running' };
  // Over only a million rounds, the margin of error would be as large as a counter's gain.
  const counter = { ramp: USUAL_RAMP.join(), indices: `${USUAL_INDICES}`, games: `${1e7}` };
  const [start, ...steps] = howToCount(analysis);
  const rows = playRows(analysis.plays);
  return (
    <>
      <h2>{analysis.system.title}</h2>
      <p>{t(start)}</p>
      <Tags system={analysis.system} />
      {steps.map((step) => (
        <p key={step.en}>{t(step)}</p>
      ))}
      <div class="actions">
        <LinkButton label={words.practise} to={studyRoute(trainer, drill)} />
        <LinkButton
          label={words.simulate}
          to={studyRoute(simulation, { ...routeParams(), ...counter })}
        />
      </div>
      <p class="soft">{t(countWords.warning)}</p>
      <Facts facts={facts} />
      <Charts charts={charts} />
      <h3>{t(countWords.plays)}</h3>
      <p class="soft small">
        {t(rows.length > 0 ? playsLegend(analysis.system) : countWords.noPlays)}
      </p>
      <table class="figures index-plays" aria-label={t(countWords.plays)}>
        <thead>
          <tr>
            {countWords.columns.map((column) => (
              <th key={column.en} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], rank) => (
            <tr key={rank}>
              <th scope="row">{name && t(name)}</th>
              {cells.map((cell, column) => (
                <td key={column}>{t(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
