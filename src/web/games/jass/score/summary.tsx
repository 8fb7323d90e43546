import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Text } from '../../../../core/text.ts';
import type { PastRound, Tally } from '../../../../games/jass/schieber/state.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { coachWords } from '../../../coach/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { tableWords } from '../../words.ts';
import { RehearsalContext } from '../practice.tsx';
import { type JassProps, type JassScene, teamsFrom } from '../scene.ts';
import { ContractName } from '../table/contract.tsx';
import { HandsDialog } from '../table/dialogs.tsx';
import { words } from '../words.ts';
import { ScoreTable } from './score-table.tsx';
import { Slate } from './slate.tsx';
import './summary.css';

const ITEMS = Object.keys(tallyNames) as (keyof Tally)[];

function result({ outcome, seat }: JassScene): Text | undefined {
  if (!outcome) return undefined;
  if (outcome.winners.length === 0) return words.drawn;
  return outcome.winners.includes(seat) ? words.won : words.lost;
}

interface SummaryProps extends JassProps {
  readonly round: PastRound;
  readonly onSameDeal: () => void;
}

/** What the round brought each team, beside the slate. It stays until the person goes on. */
export function Summary(props: SummaryProps): VNode {
  const { view, seat, options, controls, round, onReview } = props;
  const rehearsal = useContext(RehearsalContext);
  const [handsShown, setHandsShown] = useState(false);
  const ending = rehearsal ? words.practice : result(props);
  const again = props.online ? tableWords.rematch : tableWords.newGame;
  const onward = rehearsal ? words.leavePractice : ending ? again : words.nextRound;
  const goOn = ending ? controls?.newGame : controls?.proceed;
  const panel = useFocusRescue<HTMLElement>('.button-primary');
  const showHands = (): void => setHandsShown(true);
  // An online game does not wait for anyone's practice.
  const sameDeal =
    controls && !props.online ? (rehearsal?.startOver ?? props.onSameDeal) : undefined;
  const close = (): void => setHandsShown(false);
  useKeys({ n: goOn, r: onReview, c: showHands, d: sameDeal });
  const teams = teamsFrom(seat);
  const line = (label: Text, points: (team: Team) => number) => ({
    label: t(label),
    points: teams.map(points),
  });
  const scored = ITEMS.filter((item) => item === 'tricks' || round.tallies.some((it) => it[item]));
  return (
    <div class="jass-summary">
      <Slate view={view} seat={seat} />
      <section ref={panel} class="paper">
        <h2>{ending ? t(ending) : `${t(roundName)} ${view.history.length}`}</h2>
        <ScoreTable
          corner={<ContractName contract={round.contract} options={options} />}
          lines={scored.map((item) => line(tallyNames[item], (team) => round.tallies[team][item]))}
          sums={[
            line(words.thisRound, (team) => round.points[team]),
            rehearsal
              ? line(words.firstTime, (team) => rehearsal.original.points[team])
              : line(words.total, (team) => view.scores[team]),
          ]}
        />
        <div class="jass-after-round">
          {onReview && <Button label={coachWords.review} onPress={onReview} />}
          <Button label={words.hands} onPress={showHands} />
          {sameDeal && <Button label={words.sameDeal} onPress={sameDeal} />}
        </div>
        {goOn && <Button look="primary" label={onward} shortcut="n" onPress={goOn} />}
      </section>
      {handsShown && <HandsDialog scene={props} round={round} onClose={close} />}
    </div>
  );
}
