import { proxy } from 'comlink';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { figure } from '../../core/figures.ts';
import { choice } from '../../core/options.ts';
import { gamesField } from '../../core/simulation.ts';
import { type Text, text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { announce } from '../shell/announcer.tsx';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { ask } from '../worker/client.ts';
import type { Refusal, Simulated } from '../worker/worker.ts';
import { BarChart, Facts } from './report.tsx';

const words = {
  run: text('Simulate', 'Simuler', 'Simulieren'),
  stop: text('Stop', 'Arrêter', 'Anhalten'),
  done: text(
    'The simulation is finished.',
    'La simulation est terminée.',
    'Die Simulation ist fertig.',
  ),
  outdated: text(
    'The options have changed: these figures are for the earlier ones.',
    'Les options ont changé : ces chiffres valent pour les précédentes.',
    'Die Optionen sind geändert: Diese Zahlen gelten für die früheren.',
  ),
  failed: text(
    'The simulation could not run. Reload the page and try again.',
    "La simulation n'a pas pu tourner. Rechargez la page et réessayez.",
    'Die Simulation lief nicht. Lade die Seite neu und versuch es nochmals.',
  ),
};

/** How many games to play, for a page's form. */
export const gamesChoice = choice(
  gamesField.label,
  [
    [1e5, figure(1e5)],
    [1e6, figure(1e6)],
    [1e7, figure(1e7)],
    [1e8, figure(1e8)],
  ],
  1e6,
);

interface SimulationProps<Result> {
  readonly game: GameName;
  /** The simulator's. */
  readonly name: string;
  /** The form's values, or what is wrong with them. */
  readonly options: { readonly games: number } | InputError;
  /** Shown under the plots. */
  readonly footer?: (result: Result) => ComponentChildren;
}

interface Run {
  readonly name: string;
  readonly options: { readonly games: number };
}

/** Runs a simulation in the worker and plots it as it goes. Stopping keeps what there is. */
export function Simulation<Result>({
  game,
  name,
  options,
  footer,
}: SimulationProps<Result>): VNode {
  const next = options instanceof InputError ? undefined : { name, options };
  const [run, setRun] = useState<Run | undefined>(next);
  const [shown, setShown] = useState<Simulated & { readonly of: Run }>();
  const [problem, setProblem] = useState<Text>();

  const wanted = JSON.stringify(next);
  const outdated = shown !== undefined && JSON.stringify(shown.of) !== wanted;
  // Another simulator's figures are no comparison, and no match for this one's footer.
  const soFar = shown?.of.name === name ? shown : undefined;

  useLayoutEffect(() => {
    setProblem(undefined);
    if (run && JSON.stringify(run) !== wanted) setRun(undefined);
  }, [wanted]);

  useLayoutEffect(() => {
    if (!run) return;
    const setSoFar = (figures: Simulated): void => setShown({ ...figures, of: run });
    setShown(undefined);
    const stop = new AbortController();
    setProblem(undefined);
    ask<Simulated | Refusal>(
      (worker) => worker.simulate(game, run.name, run.options, proxy(setSoFar)),
      stop.signal,
    )
      .then((result) => {
        if ('refusal' in result) return setProblem(result.refusal);
        setSoFar(result);
        announce(words.done);
      })
      .catch(() => stop.signal.aborted || setProblem(words.failed))
      .finally(() => stop.signal.aborted || setRun(undefined));
    return () => stop.abort();
  }, [run]);

  return (
    <div class="study-result">
      <div class="study-run">
        <Button
          look="primary"
          icon={run ? 'pause' : 'play'}
          label={run ? words.stop : words.run}
          onPress={run ? () => setRun(undefined) : next && (() => setRun(next))}
        />
        {run && (
          <progress
            aria-label={t(gamesField.label)}
            value={soFar?.games ?? 0}
            max={run.options.games}
          />
        )}
      </div>
      <Problem of={options} />
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      {soFar && outdated && (
        <p class="study-outdated" role="status">
          {t(words.outdated)}
        </p>
      )}
      {soFar && <Facts facts={soFar.facts} />}
      {soFar?.charts.map((chart) => (
        <BarChart key={chart.title.en} {...chart} />
      ))}
      {soFar && footer?.(soFar.result as Result)}
    </div>
  );
}
