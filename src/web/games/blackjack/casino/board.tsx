import type { VNode } from 'preact';
import { figure } from '../../../../core/figures.ts';
import { type Text, verbatim } from '../../../../core/text.ts';
import { chart } from '../../../../games/blackjack/activities.ts';
import { farewell, netText } from '../../../../games/blackjack/casino/narration.ts';
import { activeHand, staked, wasSplit } from '../../../../games/blackjack/casino/round.ts';
import type { Bet, CasinoView, Round } from '../../../../games/blackjack/casino/state.ts';
import {
  cardsLeft,
  holeIsDown,
  openRound,
  roundsPlayed,
} from '../../../../games/blackjack/casino/state.ts';
import type { Table } from '../../../../games/blackjack/casino/table.ts';
import { casinoWords, tableName, totalName } from '../../../../games/blackjack/casino/words.ts';
import { hiLoCount } from '../../../../games/blackjack/counting/words.ts';
import { fields } from '../../../../games/blackjack/options.ts';
import type { BlackjackMove } from '../../../../games/blackjack/rules.ts';
import { paramsOf } from '../../../shell/address-state.ts';
import { t } from '../../../shell/settings.ts';
import { StudyLink } from '../../../study/links.tsx';
import { Button } from '../../../ui/button.tsx';
import type { Controls } from '../../web-game.ts';
import { plateName, tableWords } from '../../words.ts';
import { AdviceRow } from '../advice.tsx';
import { type BlackjackProps, Hand, useDealt } from '../hand.tsx';
import { actionsAt, Betting, MoveButtons } from './actions.tsx';
import '../board.css';
import './board.css';

export function CasinoBoard({
  view,
  players,
  names,
  seat,
  controls,
  advice = [],
}: BlackjackProps<CasinoView>): VNode {
  const { round } = view;
  const best = advice[0]?.move;
  const settlement = round?.settlement;
  // The upcard is there from the start; the dealer's other cards are turned one by one.
  const drawn = Math.max(0, (round?.dealer.length ?? 0) - 1);
  const [turned, turnAll] = useDealt(drawn, settlement && settlement.net >= 0 ? 'win' : 'loss');
  const dealing = turned < drawn;
  const dealer = round?.dealer.slice(0, turned + 1) ?? [];
  const hole = holeIsDown(view) || (dealing && turned === 0 && view.options.holeCard);
  // Neither the chips nor the results may give away the cards that are still to be turned.
  const chips =
    round && settlement && dealing ? view.chips - staked(round) - settlement.net : view.chips;
  const undrawn = drawn - turned - Number(dealing && hole);
  const number = roundsPlayed(view) + (openRound(view) ? 1 : 0);
  return (
    <div
      class="blackjack casino"
      style={{ '--hands': round?.hands.length ?? 1 }}
      data-split={round && wasSplit(round)}
    >
      <div class="blackjack-tally">
        <p>
          <span class="casino-bankroll">
            {t(casinoWords.bankroll)} <strong>{t(figure(chips))}</strong>
          </span>
          <span class="soft">
            {t(best ? hiLoCount(view) : casinoWords.cardsLeft(cardsLeft(view) + undrawn))}
          </span>
        </p>
        {!dealing && controls?.moves.includes('leave') && (
          <Button label={casinoWords.leave} onPress={() => controls.play('leave')} />
        )}
        {controls && (
          <StudyLink
            game="blackjack"
            page={chart}
            params={paramsOf(fields, { ...view.options, chips: undefined, hands: undefined })}
          />
        )}
      </div>
      <Hand
        key={`dealer ${number}`}
        name={casinoWords.dealer}
        total={totalName(dealer)}
        cards={hole ? [...dealer, undefined] : dealer}
        active={dealing}
      />
      <div class="blackjack-message">
        {best ? <AdviceRow advice={advice} /> : !dealing && <Message view={view} />}
      </div>
      <div key={`player ${number}`} class="casino-hands">
        {round ? (
          <Hands
            round={round}
            table={view.options}
            name={plateName({ players, names }, seat)}
            settled={!dealing}
          />
        ) : (
          <Hand name={plateName({ players, names }, seat)} total={verbatim(0)} cards={[]} />
        )}
      </div>
      {controls && (
        <Actions {...{ view, controls, best }} turnAll={dealing ? turnAll : undefined} />
      )}
    </div>
  );
}

function Message({ view }: { readonly view: CasinoView }): VNode {
  const { round, phase, options } = view;
  if (round && phase === 'insuring')
    return <p class="verdict">{t(casinoWords.insuranceFor(round.bet / 2))}</p>;
  const settlement = round?.settlement;
  const insured = round?.insurance
    ? figure(settlement?.insurance ?? round.insurance, { signed: Boolean(settlement) })
    : undefined;
  const remark = insured
    ? `${t(casinoWords.insurance)} ${t(insured)}`
    : !settlement && t(tableName(options, 3));
  return (
    <>
      {settlement && <p class="verdict">{t(netText(settlement))}</p>}
      {!round && phase !== 'over' && <p class="verdict">{t(casinoWords.placeBet)}</p>}
      <p class="soft">{phase === 'over' ? t(farewell(view)) : remark}</p>
    </>
  );
}

interface HandsProps {
  readonly round: Round;
  readonly table: Table;
  readonly name: Text;
  /** Whether the results may be shown, if there are any. */
  readonly settled: boolean;
}

function Hands({ round, table, name, settled }: HandsProps): VNode {
  const split = wasSplit(round);
  return (
    <>
      {round.hands.map(({ cards, stake }, place) => {
        const result = settled ? round.settlement?.hands[place] : undefined;
        return (
          <Hand
            key={place}
            name={split ? casinoWords.hand(place + 1) : name}
            total={totalName(cards, split)}
            cards={cards}
            active={!round.settlement && place === activeHand(round, table)}
          >
            <p class="casino-stake">
              <span class="visually-hidden">{t(casinoWords.stake)}</span>
              <span class="chip" data-chip={round.bet}>
                {stake}
              </span>
              {result && t(casinoWords.results[result.kind])}
            </p>
          </Hand>
        );
      })}
    </>
  );
}

interface ActionsProps {
  readonly view: CasinoView;
  readonly controls: Controls<BlackjackMove>;
  /** Given while a hint is shown. */
  readonly best: BlackjackMove | undefined;
  /** Given while the dealer's cards are still being turned. */
  readonly turnAll: (() => void) | undefined;
}

function Actions({ view, controls, best, turnAll }: ActionsProps): VNode {
  if (view.phase === 'over' && !turnAll) {
    return (
      <div class="blackjack-actions casino-actions">
        <Button look="primary" label={tableWords.newGame} onPress={controls.newGame} />
      </div>
    );
  }
  if (!openRound(view)) {
    // Until the last card is turned, the bets on offer are those from before the round.
    const known = turnAll
      ? { ...view, chips: view.chips - (view.round?.settlement?.net ?? 0) }
      : view;
    const onBet = (bet: Bet): void =>
      controls.moves.includes(bet) ? controls.play(bet) : turnAll?.();
    return <Betting view={known} onBet={onBet} />;
  }
  const shown =
    view.phase === 'insuring' ? (['insure', 'decline'] as const) : actionsAt(view.options);
  return (
    <MoveButtons
      shown={shown}
      open={controls.moves}
      main={shown.find((move) => move === best) ?? (view.phase === 'insuring' ? 'decline' : 'draw')}
      onPlay={controls.play}
    />
  );
}
