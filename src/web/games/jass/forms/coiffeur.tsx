import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, labelled, type Text, text } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/coiffeur/description.ts';
import {
  pointsInRow,
  type Row,
  type RowKind,
  rowsOf,
} from '../../../../games/jass/coiffeur/sheet.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  mustChoose,
  rowCall,
} from '../../../../games/jass/coiffeur/state.ts';
import { PASS, rowName } from '../../../../games/jass/coiffeur/words.ts';
import { isContract, wayOf } from '../../../../games/jass/contracts.ts';
import { leadingTeam, MATCH_POINTS } from '../../../../games/jass/points.ts';
import { roundNumber, teamPoints } from '../../../../games/jass/round.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { type Team, TRICKS, teamOf } from '../../../../games/jass/tricks.ts';
import { contractName, labels, pointCount } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { TeamSlate } from '../score/chalk-slate.tsx';
import { ContractName, kindOf, Sign, Signed } from '../score/contract.tsx';
import { product, RowTable, ScoreTable } from '../score/score-table.tsx';
import { cardTable } from '../table/board.tsx';
import { Calls, PASS_KEY, PassButton } from '../table/chooser.tsx';
import type { Form, Offer } from '../table/form.ts';
import { MoveButton } from '../table/moves.tsx';
import { beforeTheLead, type TableScene, teamLine, teamNames, teamsOf } from '../table/scene.ts';
import { words } from '../words.ts';
import './coiffeur.css';

const own = {
  choose: text('Choose a row', 'Choisissez une ligne', 'Wähle eine Zeile'),
  forced: text(
    'Everyone has passed: you choose',
    'Tous ont passé : à vous de choisir',
    'Alle haben geschoben: Du wählst',
  ),
  passed: text('Passed', 'A passé', 'Geschoben'),
  otherRow: text('Another row', 'Autre ligne', 'Andere Zeile'),
  inPlay: text('in play', 'en jeu', 'im Spiel'),
  now: text('Now', 'Ce pli', 'Jetzt'),
};

const passLabel = capitalised(PASS);

const form: Form<CoiffeurView, CoiffeurMove> = {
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
    const taken = teamLine(scene, t(tallyNames.tricks), (team) => teamPoints(round)[team]);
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

/** A tile for each row, always in the same place. A row with several contracts then asks which. */
function RowChoices({ view, offer }: { view: CoiffeurView; offer: Offer<CoiffeurMove> }): VNode {
  const [opened, setOpened] = useState<Row>();
  const close = (): void => setOpened(undefined);
  useKeys({ escape: opened && close });
  const { pack } = settings.value;

  function tile(row: Row, kind: RowKind, name: Text, contracts = row.contracts): VNode {
    const calls = contracts.map((contract) => rowCall(contract, row.multiplier));
    const asks = calls.length > 1 && calls.some((call) => offer.moves.includes(call));
    const onPress = asks ? (): void => setOpened(row) : undefined;
    return (
      <MoveButton key={calls[0]} class="button" offer={offer} moves={calls} onPress={onPress}>
        <span class="coiffeur-tile">
          <Sign kind={kind} />
          <span>{t(capitalised(name))}</span> <strong>×{row.multiplier}</strong>
        </span>
      </MoveButton>
    );
  }

  return opened ? (
    <Calls key="contracts" offer={offer} look="tiles">
      {opened.contracts.map((it) => tile(opened, kindOf(it), contractName(it, pack), [it]))}
      <button type="button" class="button jass-calls-rest" aria-disabled={false} onClick={close}>
        {t(own.otherRow)}
      </button>
    </Calls>
  ) : (
    <Calls key="rows" offer={offer} look="tiles">
      {rowsOf(view.options).map((row) => tile(row, row.kind, rowName(row, pack)))}
      <PassButton offer={offer} move="pass" label={passLabel} />
    </Calls>
  );
}

function scoreSheet(scene: TableScene<CoiffeurView>): VNode {
  const { options, sheet, scores, round } = scene.view;
  const playing = round.declarer === undefined ? undefined : teamOf(round.declarer);
  function unfilled(team: Team, multiplier: number): VNode {
    const inPlay = team === playing && multiplier === round.multiplier;
    return inPlay ? <strong>{t(own.inPlay)}</strong> : <small class="soft">{t(words.open)}</small>;
  }
  const lines = rowsOf(options).map(({ kind, multiplier }) =>
    teamLine(
      scene,
      <Signed kind={kind} name={rowName({ kind }, settings.value.pack)} factor={multiplier} />,
      (team) => pointsInRow(sheet, team, multiplier) ?? unfilled(team, multiplier),
    ),
  );
  const totals = teamsOf(scene).map(({ team }) => scores[team]);
  return <RowTable names={teamNames(scene)} lines={lines} totals={totals} />;
}

/** Each team's total, above the signs of the rows that it has left. */
function score(scene: TableScene<CoiffeurView>): VNode {
  const { options, sheet, scores } = scene.view;
  const sides = teamsOf(scene).map(({ team, name }) => ({
    name,
    total: scores[team],
    leads: team === leadingTeam(scores),
    marks: (
      <span class="coiffeur-open" style={{ '--columns': options.rows / 2 }}>
        {rowsOf(options).map(({ kind, multiplier }) => (
          <span key={multiplier} data-filled={pointsInRow(sheet, team, multiplier) !== undefined}>
            <Sign kind={kind} />
          </span>
        ))}
      </span>
    ),
  }));
  return (
    <TeamSlate sides={sides} goal={words.roundOf(roundNumber(scene.view), 2 * options.rows)} />
  );
}
