import type { VNode } from 'preact';
import { sum } from '../../../../core/statistics.ts';
import { text } from '../../../../core/text.ts';
import { roundNumber } from '../../../../games/jass/round.ts';
import { multiplier } from '../../../../games/jass/schieber/options.ts';
import type { JassView, PastRound } from '../../../../games/jass/schieber/state.ts';
import { scoredItems, tallyNames } from '../../../../games/jass/schieber/words.ts';
import { type Team, TRICKS } from '../../../../games/jass/tricks.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { chalkSide, goalOf, TeamSlate } from '../score/chalk-slate.tsx';
import { ContractName } from '../score/contract.tsx';
import { product, ScoreTable } from '../score/score-table.tsx';
import { type TableScene, teamLine, teamNames, teamsOf } from '../table/scene.ts';
import { words } from '../words.ts';

type SchieberScene = TableScene<JassView>;

/** The points of the round being played. */
function running({ scores, history }: JassView, team: Team): number {
  return scores[team] - sum(history.map(({ points }) => points[team]));
}

function contractOf({ options }: JassView, { contract }: PastRound): VNode {
  return <ContractName contract={contract} factor={multiplier(options, contract)} />;
}

export function score(scene: SchieberScene): VNode {
  const { view } = scene;
  const sides = teamsOf(scene).map(({ team, name }) => ({
    ...chalkSide(
      name,
      view.history.map(({ points }) => points[team]),
    ),
    running: running(view, team),
  }));
  return <TeamSlate sides={sides} goal={goalOf(view.options, roundNumber(view))} />;
}

/** The slate at full size, and the points of each round. */
export function scoreSheet(scene: SchieberScene): VNode {
  const { view } = scene;
  const rounds = view.history.map((round) =>
    teamLine(scene, contractOf(view, round), (team) => round.points[team]),
  );
  const soFar = teamLine(scene, t(words.thisRound), (team) => running(view, team));
  return (
    <>
      <div class="jass-large-slate">{score(scene)}</div>
      <p class="soft">{t(words.slateKey)}</p>
      <ScoreTable
        corner={t(roundName)}
        columns={teamNames(scene)}
        lines={view.phase === 'playing' ? [...rounds, soFar] : rounds}
        sums={[teamLine(scene, t(labels.total), (team) => view.scores[team])]}
      />
    </>
  );
}

const notComparable = text(
  'The first time, the game ended before this round did, so the points cannot be compared.',
  'La première fois, la partie a pris fin avant la donne : les points ne sont pas comparables.',
  'Beim ersten Mal endete das Spiel mitten in der Runde, darum sind die Punkte nicht vergleichbar.',
);

export function results(scene: SchieberScene, round: PastRound, original?: PastRound): VNode {
  const { view } = scene;
  const factor = multiplier(view.options, round.contract);
  const lines = scoredItems(round.tallies).map((item) =>
    teamLine(scene, t(tallyNames[item]), (team) => product(round.tallies[team][item], factor)),
  );
  const cutShort = original !== undefined && original.tricks.length < TRICKS;
  const last = original
    ? teamLine(scene, t(words.firstTime), (team) => original.points[team])
    : teamLine(scene, t(labels.total), (team) => view.scores[team]);
  const sums = [
    teamLine(scene, t(words.thisRound), (team) => round.points[team]),
    ...(cutShort ? [] : [last]),
  ];
  return (
    <>
      <ScoreTable
        corner={contractOf(view, round)}
        columns={teamNames(scene)}
        {...{ lines, sums }}
      />
      {cutShort && <small class="soft">{t(notComparable)}</small>}
    </>
  );
}
