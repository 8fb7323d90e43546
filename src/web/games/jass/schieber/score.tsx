import type { VNode } from 'preact';
import { sum } from '../../../../core/statistics.ts';
import { text } from '../../../../core/text.ts';
import type { Contract } from '../../../../games/jass/contracts.ts';
import { type JassOptions, multiplier } from '../../../../games/jass/schieber/options.ts';
import type { JassView, PastRound, Tally } from '../../../../games/jass/schieber/state.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { type Team, TRICKS } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { ChalkSlate, goalOf } from '../score/chalk-slate.tsx';
import { ContractName } from '../score/contract.tsx';
import { Product, ScoreTable } from '../score/score-table.tsx';
import { roundNumber, type TableScene, teamLine, teamsOf } from '../table/scene.ts';
import { words } from '../words.ts';

type SchieberScene = TableScene<JassView>;

export function SchieberContract(props: { contract: Contract; options: JassOptions }): VNode {
  const { contract, options } = props;
  return <ContractName contract={contract} factor={multiplier(options, contract)} />;
}

function written({ history }: JassView, team: Team): readonly number[] {
  return history.map(({ points }) => points[team]);
}

function running(view: JassView, team: Team): number {
  return view.scores[team] - sum(written(view, team));
}

export function Score(scene: SchieberScene): VNode {
  const { view } = scene;
  const sides = teamsOf(scene).map(({ team, name }) => ({
    name,
    written: written(view, team),
    running: running(view, team),
  }));
  return <ChalkSlate sides={sides} goal={goalOf(view.options, roundNumber(view))} />;
}

/** The slate at full size, and the rounds behind it. */
export function Sheet(scene: SchieberScene): VNode {
  const { view } = scene;
  const rounds = view.history.map(({ contract, points }) =>
    teamLine(
      scene,
      <SchieberContract contract={contract} options={view.options} />,
      (team) => points[team],
    ),
  );
  const soFar = teamLine(scene, t(words.thisRound), (team) => running(view, team));
  return (
    <>
      <div class="jass-large-slate">
        <Score {...scene} />
      </div>
      <p class="soft">{t(words.slateKey)}</p>
      <ScoreTable
        corner={t(roundName)}
        columns={teamsOf(scene).map(({ name }) => name)}
        lines={view.phase === 'playing' ? [...rounds, soFar] : rounds}
        sums={[teamLine(scene, t(words.total), (team) => view.scores[team])]}
      />
    </>
  );
}

const ITEMS = Object.keys(tallyNames) as (keyof Tally)[];

const notComparable = text(
  'The first time, the game ended before this round did, so the points cannot be compared.',
  'La première fois, la partie a pris fin avant la donne : les points ne sont pas comparables.',
  'Beim ersten Mal endete das Spiel mitten in der Runde, darum sind die Punkte nicht vergleichbar.',
);

interface ResultsProps {
  readonly scene: SchieberScene;
  readonly round: PastRound;
  readonly original: PastRound | undefined;
}

export function Results({ scene, round, original }: ResultsProps): VNode {
  const { options, scores } = scene.view;
  const factor = multiplier(options, round.contract);
  const scored = ITEMS.filter((item) => item === 'tricks' || round.tallies.some((it) => it[item]));
  const cutShort = original !== undefined && original.tricks.length < TRICKS;
  const last = original
    ? teamLine(scene, t(words.firstTime), (team) => original.points[team])
    : teamLine(scene, t(words.total), (team) => scores[team]);
  return (
    <>
      <ScoreTable
        corner={<SchieberContract contract={round.contract} options={options} />}
        columns={teamsOf(scene).map(({ name }) => name)}
        lines={scored.map((item) =>
          teamLine(scene, t(tallyNames[item]), (team) => (
            <Product points={round.tallies[team][item]} factor={factor} />
          )),
        )}
        sums={[
          teamLine(scene, t(words.thisRound), (team) => round.points[team]),
          ...(cutShort ? [] : [last]),
        ]}
      />
      {cutShort && <p class="jass-footnote soft">{t(notComparable)}</p>}
    </>
  );
}
