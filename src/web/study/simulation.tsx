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
import { Alert, Problem } from '../ui/fields.tsx';
import { ask } from '../worker/client.ts';
import type { Refusal, Simulated } from '../worker/worker.ts';
import { Charts, Facts } from './report.tsx';

const words = {
  run: text('Simulate again', 'Relancer', 'Erneut simulieren'),
  stop: text('Stop', 'Arrêter', 'Anhalten'),
  done: text('Simulation finished.', 'Simulation terminée.', 'Simulation beendet.'),
  failed: text(
    'The simulation could not run. Reload the page and try again.',
    'La simulation a échoué. Rechargez la page et réessayez.',
    'Die Simulation ist fehlgeschlagen. Lade die Seite neu und versuch es nochmals.',
  ),
};

const games = (count: number): [number, Text] => [count, figure(count)];

/** How many games to play, for a page's form. */
export const gamesChoice = choice(
  gamesField.label,
  [games(1e5), games(1e6), games(1e7), games(1e8)],
  1e6,
);

interface SimulationProps<Result> {
  readonly game: GameName;
  /** The name of one of the game's simulators. */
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

/** Runs a simulation whenever its options change, and plots it as it goes. Stopping keeps the plot. */
export function Simulation<Result>(props: SimulationProps<Result>): VNode {
  const { game, name, options, footer } = props;
  const next = options instanceof InputError ? undefined : { name, options };
  const wanted = JSON.stringify(next);
  const [run, setRun] = useState<Run>();
  const [shown, setShown] = useState<Simulated & { readonly of: Run }>();
  const [problem, setProblem] = useState<Text>();

  useLayoutEffect(() => setRun(next), [wanted]);
  useLayoutEffect(() => {
    if (!run) return;
    const show = (figures: Simulated): void => setShown({ ...figures, of: run });
    const stop = new AbortController();
    setProblem(undefined);
    ask<Simulated | Refusal>(
      (worker) => worker.simulate(game, run.name, run.options, proxy(show)),
      stop.signal,
    )
      .then((result) => {
        if ('refusal' in result) return setProblem(result.refusal);
        show(result);
        announce(words.done);
      })
      .catch(() => stop.signal.aborted || setProblem(words.failed))
      .finally(() => stop.signal.aborted || setRun(undefined));
    return () => stop.abort();
  }, [run]);

  const done = shown && shown.of === run ? shown.games : 0;
  return (
    <div class="stack" aria-busy={shown && JSON.stringify(shown.of) !== wanted}>
      <div class="study-run row">
        <Button
          look="primary"
          icon={run ? 'pause' : 'play'}
          label={run ? words.stop : words.run}
          onPress={run ? () => setRun(undefined) : next && (() => setRun(next))}
        />
        {run && <progress aria-label={t(gamesField.label)} value={done} max={run.options.games} />}
      </div>
      <Problem of={options} />
      <Alert text={problem} />
      {shown?.of.name === name && (
        <>
          <Facts facts={shown.facts} />
          <Charts charts={shown.charts} />
          {footer?.(shown.result as Result)}
        </>
      )}
    </div>
  );
}
