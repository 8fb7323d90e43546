import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { deck, rankOf, suitOf } from '../../../../cards/card.ts';
import { InputError } from '../../../../core/errors.ts';
import { text } from '../../../../core/text.ts';
import { simulation, trainer } from '../../../../games/blackjack/activities.ts';
import type { CountAnalysis } from '../../../../games/blackjack/counting/analysis.ts';
import { USUAL_INDICES } from '../../../../games/blackjack/counting/options.ts';
import { USUAL_RAMP } from '../../../../games/blackjack/counting/ramp.ts';
import { type System, systemField } from '../../../../games/blackjack/counting/systems.ts';
import {
  countReport,
  countWords,
  howToCount,
  playRows,
  playsLegend,
  signed,
  valuesByTag,
} from '../../../../games/blackjack/counting/words.ts';
import { points } from '../../../../games/blackjack/score.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { routeParams } from '../../../shell/router.ts';
import { t } from '../../../shell/settings.ts';
import { StudyLink } from '../../../study/links.tsx';
import { readForm } from '../../../study/options.tsx';
import { BarChart, Facts } from '../../../study/report.tsx';
import { Problem } from '../../../ui/fields.tsx';
import { SystemInputs, TableOptions } from './options.tsx';
import { useStudied } from './use-studied.ts';
import { useTask } from './use-task.ts';
import './count.css';

const words = {
  computing: text('Computing the indices…', 'Calcul des indices…', 'Die Indizes werden berechnet…'),
  practise: text('Practise counting', "S'exercer à compter", 'Zählen üben'),
  simulate: text('See what it wins', 'Voir le gain', 'Gewinn ansehen'),
};

export function Study(): VNode {
  const studied = useStudied('casino');
  const options = readForm({ ...studied.fields, system: systemField }, studied.typed);
  const [done, setDone] = useState(0);
  const { result, stale } = useTask(options, (tasks, chosen) => {
    setDone(0);
    return tasks.analyseCount(
      chosen,
      proxy((steps: number, total: number) => setDone(steps / total)),
    );
  });
  return (
    <div class="study">
      <TableOptions studied={studied}>
        <SystemInputs studied={studied} />
      </TableOptions>
      <div class="study-result" aria-busy={stale}>
        <Problem of={options} />
        {stale && !(options instanceof InputError) && (
          <label class="study-run">
            {t(words.computing)} <progress value={done} />
          </label>
        )}
        {result && <Analysis analysis={result} />}
      </div>
    </div>
  );
}

const ONE_SUIT = deck()
  .filter((card) => suitOf(card) === 'spades')
  .toSorted((a, b) => rankOf(a) - rankOf(b));

/** The cards of one suit, in a group for each tag. */
function Tags({ system }: { readonly system: System }): VNode {
  return (
    <dl class="count-tags">
      {valuesByTag(system).map(({ tag, values }) => (
        <div key={tag}>
          <dt>{t(signed(tag))}</dt>
          <dd>
            {values
              .flatMap((value) => ONE_SUIT.filter((card) => points(card) === value))
              .map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Analysis({ analysis }: { readonly analysis: CountAnalysis }): VNode {
  const { facts, charts } = countReport(analysis);
  const params = routeParams();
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
        <StudyLink
          game="blackjack"
          page={trainer}
          label={words.practise}
          params={{ ...params, drill: 'running' }}
        />
        <StudyLink
          game="blackjack"
          page={simulation}
          label={words.simulate}
          params={{ ...params, ramp: USUAL_RAMP.join(), indices: `${USUAL_INDICES}` }}
        />
      </div>
      <p class="soft">{t(countWords.honest)}</p>
      <Facts facts={facts} />
      {charts.map((chart) => (
        <BarChart key={chart.title.en} {...chart} />
      ))}
      <table class="index-plays">
        <caption>
          {t(countWords.plays)}
          <span class="soft">
            {t(rows.length > 0 ? playsLegend(analysis.system) : countWords.noPlays)}
          </span>
        </caption>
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
