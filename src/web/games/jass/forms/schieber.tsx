import type { VNode } from 'preact';
import { suitOf } from '../../../../cards/card.ts';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { sum } from '../../../../core/statistics.ts';
import { capitalised, text } from '../../../../core/text.ts';
import { roundNumber } from '../../../../games/jass/round.ts';
import { description } from '../../../../games/jass/schieber/description.ts';
import { type Meld, meldPoints } from '../../../../games/jass/schieber/melds.ts';
import { multiplier, settingOf } from '../../../../games/jass/schieber/options.ts';
import { singleRound } from '../../../../games/jass/schieber/rules.ts';
import {
  declarer,
  type JassMove,
  type JassView,
  type PastRound,
} from '../../../../games/jass/schieber/state.ts';
import { meldRanks, PUSH, scoredItems, tallyNames } from '../../../../games/jass/schieber/words.ts';
import { type Team, TRICKS } from '../../../../games/jass/tricks.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { SuitSign } from '../../../cards/suit-sign.tsx';
import { settings, t } from '../../../shell/settings.ts';
import type { WebGameOf } from '../../web-game.ts';
import { plateName } from '../../words.ts';
import { SchieberOptionsForm } from '../options.tsx';
import { chalkSide, goalOf, TeamSlate } from '../score/chalk-slate.tsx';
import { ContractName } from '../score/contract.tsx';
import { product, ScoreTable } from '../score/score-table.tsx';
import { cardTable } from '../table/board.tsx';
import { Calls, PASS_KEY, PassButton } from '../table/chooser.tsx';
import type { Form } from '../table/form.ts';
import { MoveButton } from '../table/moves.tsx';
import {
  beforeTheLead,
  justTaken,
  type TableScene,
  teamLine,
  teamNames,
  teamsOf,
} from '../table/scene.ts';
import { words } from '../words.ts';
import './schieber.css';

type SchieberScene = TableScene<JassView>;

const pushLabel = capitalised(PUSH);

export const form: Form<JassView, JassMove> = {
  keys: [[PASS_KEY, pushLabel]],
  callOf: (round, { options }) =>
    round.contract && {
      contract: round.contract,
      factor: multiplier(options, round.contract),
      chooser: declarer(round),
    },
  question: ({ round }) => (round.pushed ? words.chooseAfterPush : words.choose),
  choices: ({ options }, offer) => (
    <Calls offer={offer} look="list">
      {settingOf(options).contracts.map((contract) => (
        <MoveButton key={contract} offer={offer} moves={[contract]} class="button">
          <ContractName contract={contract} factor={multiplier(options, contract)} />
        </MoveButton>
      ))}
      <PassButton offer={offer} move="push" label={pushLabel} />
    </Calls>
  ),
  score,
  scoreSheet,
  sayings,
  shown: shownMelds,
  needsReading: ({ round }) => round.tricks.length === 1 && round.melds.length > 0,
  results,
  sameDeal: ({ view, players }, round) => singleRound(view.options, players, round),
};

export const webGame: WebGameOf<'jass'> = {
  ...cardTable(description, form),
  OptionsForm: SchieberOptionsForm,
};

function sayings({ view, steps }: SchieberScene, seat: Seat): VNode {
  const { round } = view;
  const announced = round.tricks.length === 0 ? itemAt(round.announced, seat) : 0;
  // The melds stay until the second trick is over, so there is time to read them at any speed.
  const melds = round.tricks.length === 1 ? round.melds.filter((meld) => meld.seat === seat) : [];
  const stoeckSaid = steps.findLast(({ before }) => before.round.stoeck === undefined)?.before;
  return (
    <>
      {beforeTheLead(view) && round.pushed && round.forehand === seat && <p>{t(words.pushed)}</p>}
      {announced > 0 && <p>{`${t(labels.meld)} ${announced}`}</p>}
      {melds.length > 0 && <MeldsSaid melds={melds} />}
      {round.stoeck === seat && inSameTrick(stoeckSaid, view) && <p>{t(tallyNames.stoeck)}</p>}
    </>
  );
}

/** Whether the trick that `earlier` was about to play to is still on the table. */
function inSameTrick(earlier: JassView | undefined, now: JassView): boolean {
  return earlier?.round.tricks.length === now.round.tricks.length - (justTaken(now) ? 1 : 0);
}

/** One bubble for all of a player's melds, with their sum. */
function MeldsSaid({ melds }: { readonly melds: readonly Meld[] }): VNode {
  const { pack } = settings.value;
  return (
    <p class="jass-melds">
      {melds.map((meld) => {
        const ranks = t(meldRanks(meld, pack));
        return (
          <span key={meld.cards.join()}>
            {meld.kind === 'run' && <SuitSign suit={suitOf(itemAt(meld.cards, 0))} pack={pack} />}
            {meld.kind === 'run' ? ranks.replace(/ .* /, '–') : ranks.replaceAll(' ', '')}
          </span>
        );
      })}
      <span class="jass-meld-points">+{meldPoints(melds)}</span>
    </p>
  );
}

/** The cards of the melds that scored in this round. */
function shownMelds(scene: SchieberScene): VNode {
  const { melds } = scene.view.round;
  return (
    <>
      {melds.length > 0 && <h3>{t(tallyNames.melds)}</h3>}
      {melds.map(({ seat, cards, points }) => (
        <div key={cards.join()} class="jass-shown-meld">
          <span class="truncate">{t(plateName(scene, seat))}</span>
          <CardRow cards={cards} pack={settings.value.pack} />
          <strong>{points}</strong>
        </div>
      ))}
    </>
  );
}

/** The points of the round being played. */
function running({ scores, history }: JassView, team: Team): number {
  return scores[team] - sum(history.map(({ points }) => points[team]));
}

function contractOf({ options }: JassView, { contract }: PastRound): VNode {
  return <ContractName contract={contract} factor={multiplier(options, contract)} />;
}

function score(scene: SchieberScene): VNode {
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
function scoreSheet(scene: SchieberScene): VNode {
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

function results(scene: SchieberScene, round: PastRound, original?: PastRound): VNode {
  const { view } = scene;
  const factor = multiplier(view.options, round.contract);
  const lines = scoredItems(round.tallies).map((item) =>
    teamLine(scene, t(tallyNames[item]), (team) => product(round.tallies[team][item], factor)),
  );
  const cutShort = original !== undefined && original.tricks.length < TRICKS;
  const last = original
    ? teamLine(scene, t(words.firstTime), (team) => original.points[team])
    : teamLine(scene, t(labels.total), (team) => view.scores[team]);
  const thisRound = teamLine(scene, t(words.thisRound), (team) => round.points[team]);
  const sums = [...(lines.length > 1 || original ? [thisRound] : []), ...(cutShort ? [] : [last])];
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
