import type { VNode } from 'preact';
import { labelled, text } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/coiffeur/description.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  mustChoose,
  type PastCoiffeurRound,
} from '../../../../games/jass/coiffeur/state.ts';
import { moveName } from '../../../../games/jass/coiffeur/words.ts';
import { isContract, wayOf } from '../../../../games/jass/contracts.ts';
import { MATCH_POINTS } from '../../../../games/jass/points.ts';
import { teamPoints } from '../../../../games/jass/round.ts';
import { TRICKS, teamOf } from '../../../../games/jass/tricks.ts';
import { contractName, pointCount } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { ContractName, kindOf, Signed } from '../score/contract.tsx';
import { Product, ScoreTable } from '../score/score-table.tsx';
import { Badge } from '../table/badge.tsx';
import { cardTable } from '../table/board.tsx';
import { PASS_KEY } from '../table/chooser.tsx';
import type { Form } from '../table/form.ts';
import {
  beforeTheLead,
  roundNumber,
  type TableScene,
  teamLine,
  teamResult,
  teamsOf,
} from '../table/scene.ts';
import { words } from '../words.ts';
import { passLabel, RowChoices } from './choices.tsx';
import { SheetGlance, SheetTable, sheetWords } from './sheet.tsx';

type CoiffeurScene = TableScene<CoiffeurView>;

const own = {
  choose: text('Choose a row', 'Choisissez une ligne', 'Wähle eine Zeile'),
  forced: text(
    'Everyone has passed: you choose',
    'Tous ont passé : à vous de choisir',
    'Alle schieben: Du musst wählen',
  ),
  passed: text('Passed', 'A passé', 'Geschoben'),
  now: text('Now', 'Ce pli', 'Jetzt'),
  taken: text('Points taken', 'Points faits', 'Kartenpunkte'),
  match: text('Match', 'Match', 'Match'),
};

const form: Form<CoiffeurView, CoiffeurMove> = {
  name: 'coiffeur',
  memo: true,
  partners: true,
  moveName,
  question: (view) => (mustChoose(view) ? own.forced : own.choose),
  choices: (view, offer) => <RowChoices view={view} offer={offer} />,
  answers: ({ round, handSizes }) =>
    handSizes.map((_, seat) => (round.passed.includes(seat) ? own.passed : undefined)),
  badge: (scene) => <RowBadge {...scene} />,
  score: (scene) => {
    const { options, sheet } = scene.view;
    const goal = words.roundOf(roundNumber(scene.view), 2 * options.rows);
    return <SheetGlance {...{ options, sheet, goal }} teams={teamsOf(scene)} />;
  },
  sheet: (scene) => <FullSheet {...scene} />,
  // Only the points of the team that chose are written.
  tally: ({ view: { round } }, seat) =>
    round.contract &&
    seat === round.declarer && (
      <Signed kind={kindOf(round.contract)} name={pointCount(teamPoints(round)[teamOf(seat)])} />
    ),
  sayings({ view }, seat) {
    const { contract, multiplier, declarer, passed } = view.round;
    if (!beforeTheLead(view)) return null;
    if (!contract || seat !== declarer) return passed.includes(seat) && <p>{t(own.passed)}</p>;
    return (
      <p>
        <ContractName contract={contract} factor={multiplier} />
      </p>
    );
  },
  results: (scene, round) => <Results scene={scene} round={round} />,
  chosen: (_, { declarer, contract, multiplier }, seat) =>
    seat === declarer && <ContractName contract={contract} factor={multiplier} />,
  verdict: teamResult,
};

export const webGame = cardTable(description, form, [[PASS_KEY, passLabel]]);

/**
 * The name of a Slalom or Guschti says which way came first, since that fixes the cards' values.
 * The sign and the note say which way the present trick runs.
 */
function RowBadge(scene: CoiffeurScene): VNode | null {
  const { contract, multiplier, declarer, tricks } = scene.view.round;
  if (!contract || declarer === undefined) return null;
  if (isContract(contract)) {
    return (
      <Badge note={plateName(scene, declarer)}>
        <ContractName contract={contract} factor={multiplier} />
      </Badge>
    );
  }
  const way = wayOf(contract, Math.min(tricks.length, TRICKS - 1));
  return (
    <Badge note={labelled(own.now, contractName(way))} urgent>
      <Signed kind={way} name={contractName(contract)} factor={multiplier} />
    </Badge>
  );
}

function FullSheet(scene: CoiffeurScene): VNode {
  const { options, sheet, round } = scene.view;
  const playing = round.declarer === undefined ? undefined : teamOf(round.declarer);
  return (
    <SheetTable
      {...{ options, sheet }}
      teams={teamsOf(scene)}
      cell={(team, { multiplier }, points) =>
        points ??
        (team === playing && multiplier === round.multiplier ? (
          <span class="coiffeur-playing">{t(sheetWords.inPlay)}</span>
        ) : (
          <small class="soft">{t(sheetWords.open)}</small>
        ))
      }
    />
  );
}

function Results({ scene, round }: { scene: CoiffeurScene; round: PastCoiffeurRound }): VNode {
  const { contract, multiplier, points, match } = round;
  const bonus = teamLine(scene, t(own.match), (team) => (team === round.team ? MATCH_POINTS : 0));
  return (
    <ScoreTable
      corner={<ContractName contract={contract} factor={multiplier} />}
      columns={teamsOf(scene).map(({ name }) => name)}
      lines={[
        teamLine(scene, t(own.taken), (team) => teamPoints(round)[team]),
        ...(match ? [bonus] : []),
      ]}
      sums={[
        teamLine(scene, t(words.thisRound), (team) =>
          team === round.team ? <Product points={points / multiplier} factor={multiplier} /> : '–',
        ),
        teamLine(scene, t(words.total), (team) => scene.view.scores[team]),
      ]}
    />
  );
}
