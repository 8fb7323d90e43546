import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { sum } from '../../../../core/statistics.ts';
import { declarer, type JassView, type PastRound } from '../../../../games/jass/schieber/state.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { seatAfter, type Team } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { language, settings, t } from '../../../shell/settings.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { plateName } from '../../words.ts';
import { type JassScene, pointsByRound, teamsFrom } from '../scene.ts';
import { type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { Slate } from '../score/slate.tsx';
import { words } from '../words.ts';
import { ContractName } from './contract.tsx';
import './dialogs.css';

interface DialogProps {
  readonly scene: JassScene;
  readonly onClose: () => void;
}

/** The last trick in the order played, and the melds that were shown in this round. */
export function LastTrickDialog({ scene, onClose }: DialogProps): VNode {
  const { tricks, melds } = scene.view.round;
  const { leader, cards, winner } = itemAt(tricks, tricks.length - 1);
  const { pack } = settings.value;
  return (
    <Dialog title={words.lastTrick} onClose={onClose}>
      <ol class="jass-last-trick">
        {cards.map((card, turn) => {
          const seat = seatAfter(leader, turn);
          return (
            <li key={card}>
              <PlayingCard card={card} language={language.value} pack={pack} />
              <span class="plate-name">{t(plateName(scene, seat))}</span>
              {seat === winner && <strong>{t(words.best)}</strong>}
            </li>
          );
        })}
      </ol>
      {melds.length > 0 && <h3>{t(tallyNames.melds)}</h3>}
      {melds.map(({ seat, cards, points }) => (
        <div key={cards.join()} class="jass-shown-meld">
          <span class="plate-name">{t(plateName(scene, seat))}</span>
          <CardRow cards={cards} pack={pack} />
          <strong>{points}</strong>
        </div>
      ))}
    </Dialog>
  );
}

/** All four hands of a finished round, in the order of play from forehand. */
export function HandsDialog({ scene, round, onClose }: DialogProps & { round: PastRound }): VNode {
  const seats = round.dealt.map((_, turn) => seatAfter(round.forehand, turn));
  return (
    <Dialog title={words.allHands} onClose={onClose}>
      {seats.map((seat) => (
        <section key={seat} class="jass-dealt">
          <h3>
            {t(plateName(scene, seat))}
            {seat === declarer(round) && (
              <ContractName contract={round.contract} options={scene.options} />
            )}
          </h3>
          <CardRow cards={itemAt(round.dealt, seat)} pack={settings.value.pack} />
        </section>
      ))}
    </Dialog>
  );
}

/** The slate at full size, and the rounds behind it. */
export function SlateDialog({ scene: { view, seat, options }, onClose }: DialogProps): VNode {
  const teams = teamsFrom(seat);
  const lines = view.history.map(({ contract, points }) => ({
    label: <ContractName contract={contract} options={options} />,
    points: teams.map((team) => points[team]),
  }));
  const total = { label: t(words.total), points: teams.map((team) => view.scores[team]) };
  return (
    <Dialog title={words.slate} onClose={onClose}>
      <div class="jass-large-slate">
        <Slate view={view} seat={seat} />
      </div>
      <p class="soft">{t(words.slateKey)}</p>
      <ScoreTable
        corner={t(roundName)}
        lines={[...lines, ...running(view, teams)]}
        sums={[total]}
      />
    </Dialog>
  );
}

/** What the round being played has brought so far. */
function running(view: JassView, teams: readonly Team[]): ScoreLine[] {
  if (view.phase !== 'playing') return [];
  const points = teams.map((team) => view.scores[team] - sum(pointsByRound(view, team)));
  return [{ label: t(words.thisRound), points }];
}
