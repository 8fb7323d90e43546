import { labelled, text } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/coiffeur/description.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  mustChoose,
} from '../../../../games/jass/coiffeur/state.ts';
import { isContract, wayOf } from '../../../../games/jass/contracts.ts';
import { MATCH_POINTS } from '../../../../games/jass/points.ts';
import { teamPoints } from '../../../../games/jass/round.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { TRICKS, teamOf } from '../../../../games/jass/tricks.ts';
import { contractName, labels, pointCount } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { ContractName, kindOf, Signed } from '../score/contract.tsx';
import { product, ScoreTable } from '../score/score-table.tsx';
import { cardTable } from '../table/board.tsx';
import { PASS_KEY } from '../table/chooser.tsx';
import type { Form } from '../table/form.ts';
import { beforeTheLead, teamLine, teamNames } from '../table/scene.ts';
import { words } from '../words.ts';
import { passLabel, RowChoices } from './choices.tsx';
import { score, scoreSheet } from './sheet.tsx';

const own = {
  choose: text('Choose a row', 'Choisissez une ligne', 'Wähle eine Zeile'),
  forced: text(
    'Everyone has passed: you choose',
    'Tous ont passé : à vous de choisir',
    'Alle haben geschoben: Du wählst',
  ),
  passed: text('Passed', 'A passé', 'Geschoben'),
  now: text('Now', 'Ce pli', 'Jetzt'),
  taken: text('Points taken', 'Points faits', 'Kartenpunkte'),
};

const form: Form<CoiffeurView, CoiffeurMove> = {
  memoGame: 'coiffeur',
  partners: true,
  keys: [[PASS_KEY, passLabel]],
  callOf: ({ contract, multiplier, declarer }) =>
    contract && { contract, factor: multiplier, chooser: declarer },
  question: (view) => (mustChoose(view) ? own.forced : own.choose),
  choices: (view, offer) => <RowChoices view={view} offer={offer} />,
  answers: ({ round, handSizes }) =>
    handSizes.map((_, seat) => (round.passed.includes(seat) ? own.passed : undefined)),
  // The name of a Slalom or Guschti gives its first direction, and the note gives the present one.
  note({ view: { round } }) {
    if (!round.contract || isContract(round.contract)) return undefined;
    const way = wayOf(round.contract, Math.min(round.tricks.length, TRICKS - 1));
    return labelled(own.now, contractName(way));
  },
  score,
  scoreSheet,
  // Only the points of the team that chose count.
  tally: ({ view: { round } }, seat) =>
    round.contract &&
    seat === round.declarer && (
      <Signed kind={kindOf(round.contract)} name={pointCount(teamPoints(round)[teamOf(seat)])} />
    ),
  sayings({ view }, seat) {
    const { declarer, passed } = view.round;
    return (
      beforeTheLead(view) && passed.includes(seat) && seat !== declarer && <p>{t(own.passed)}</p>
    );
  },
  results(scene, round) {
    const { contract, multiplier, points, match, team: scorer } = round;
    const taken = teamLine(scene, t(own.taken), (team) => teamPoints(round)[team]);
    const bonus = teamLine(scene, t(tallyNames.match), (team) =>
      team === scorer ? MATCH_POINTS : 0,
    );
    const scored = product(points / multiplier, multiplier);
    return (
      <ScoreTable
        corner={<ContractName contract={contract} factor={multiplier} />}
        columns={teamNames(scene)}
        lines={match ? [taken, bonus] : [taken]}
        sums={[
          teamLine(scene, t(words.thisRound), (team) => (team === scorer ? scored : '–')),
          teamLine(scene, t(labels.total), (team) => scene.view.scores[team]),
        ]}
      />
    );
  },
};

export const webGame = cardTable(description, form);
