import type { VNode } from 'preact';
import { figure } from '../../../core/figures.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';
import { chart } from '../../../games/blackjack/activities.ts';
import { farewell, netText } from '../../../games/blackjack/casino/narration.ts';
import {
  activeHand,
  type Bet,
  type CasinoView,
  cardsLeft,
  holeIsDown,
  openRound,
  type Round,
  roundsPlayed,
  staked,
  wasSplit,
} from '../../../games/blackjack/casino/state.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import { HI_LO } from '../../../games/blackjack/counting/systems.ts';
import { countText } from '../../../games/blackjack/counting/words.ts';
import { fields } from '../../../games/blackjack/options.ts';
import type { BlackjackMove } from '../../../games/blackjack/rules.ts';
import { resultNames, tableName, tableText, totalName } from '../../../games/blackjack/words.ts';
import { paramsOf } from '../../shell/address-state.ts';
import { t } from '../../shell/settings.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import type { Controls } from '../web-game.ts';
import { plateName } from '../words.ts';
import { Betting, chipStyle } from './betting.tsx';
import {
  AdviceRow,
  actionsAt,
  type BlackjackProps,
  Hand,
  MoveButtons,
  NewGame,
  studyRoute,
  useDealt,
} from './table.tsx';
import './casino-board.css';

const insurancePays = text(
  'It pays 2:1 if the dealer has blackjack.',
  "L'assurance paie 2:1 si le croupier a un blackjack.",
  'Das zahlt 2:1, wenn der Dealer Blackjack hat.',
);

export function CasinoBoard(props: BlackjackProps<CasinoView>): VNode {
  const { view, seat, controls, advice = [] } = props;
  const { round, options } = view;
  const best = advice[0]?.move;
  const settlement = round?.settlement;
  // The upcard is there from the start; the dealer's other cards are turned one by one.
  const drawn = Math.max(0, (round?.dealer.length ?? 0) - 1);
  const [turned, turnAll] = useDealt(drawn, settlement && settlement.net >= 0 ? 'win' : 'loss');
  const dealing = turned < drawn;
  const dealer = round?.dealer.slice(0, turned + 1) ?? [];
  const hole = holeIsDown(view) || (dealing && turned === 0 && options.holeCard);
  // Neither the chips nor the results may give away the cards that are still to be turned.
  const chips =
    round && settlement && dealing ? view.chips - staked(round) - settlement.net : view.chips;
  const undrawn = drawn - turned - Number(dealing && hole);
  const number = roundsPlayed(view) + (openRound(view) ? 1 : 0);
  const name = plateName(props, seat);
  const count = countText(HI_LO, view.seen, options.decks);
  const params = paramsOf(fields, { ...options, chips: undefined, hands: undefined });
  return (
    <div class="blackjack casino" style={{ '--hands': round?.hands.length ?? 1 }}>
      <div class="blackjack-tally row">
        <p>
          <span class="casino-bankroll">
            {t(tableText.chips)} <strong>{t(figure(chips))}</strong>
          </span>
          <span class="soft">
            {t(best ? count : tableText.cardsLeft(cardsLeft(view) + undrawn))}
          </span>
        </p>
        {!dealing && controls?.moves.includes('leave') && (
          <Button label={tableText.leave} onPress={() => controls.play('leave')} />
        )}
        {controls && <LinkButton label={chart.title} to={studyRoute(chart, params)} />}
      </div>
      <Hand
        key={`dealer ${number}`}
        name={tableText.dealer}
        total={totalName(dealer)}
        cards={hole ? [...dealer, undefined] : dealer}
        active={dealing}
      />
      <div class="blackjack-message">
        {best ? <AdviceRow advice={advice} /> : !dealing && <Message view={view} />}
      </div>
      <div key={`player ${number}`} class="casino-hands" data-split={round && wasSplit(round)}>
        {round && <Hands round={round} table={options} name={name} settled={!dealing} />}
        {!round && <Hand name={name} total={verbatim(0)} cards={[]} />}
      </div>
      {controls && (
        <Actions {...{ view, controls, best }} turnAll={dealing ? turnAll : undefined} />
      )}
    </div>
  );
}

function Message({ view }: { readonly view: CasinoView }): VNode {
  const { round, phase, options } = view;
  if (round && phase === 'insuring') {
    return (
      <>
        <p class="verdict">{t(tableText.insuranceOffer(round))}</p>
        <p class="soft">{t(insurancePays)}</p>
      </>
    );
  }
  const settlement = round?.settlement;
  const insured = round?.insurance
    ? figure(settlement?.insurance ?? round.insurance, { signed: Boolean(settlement) })
    : undefined;
  const remark = insured
    ? `${t(tableText.insurance)} ${t(insured)}`
    : !settlement && t(tableName(options, 3));
  return (
    <>
      {settlement && <p class="verdict">{t(netText(settlement))}</p>}
      {!round && phase !== 'over' && <p class="verdict">{t(tableText.placeBet)}</p>}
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

function Hands({ round, table, name, settled }: HandsProps): VNode[] {
  const split = wasSplit(round);
  const results = settled ? round.settlement?.hands : undefined;
  return round.hands.map(({ cards, stake }, place) => (
    <Hand
      key={place}
      name={split ? tableText.hand(place + 1) : name}
      total={totalName(cards, split)}
      cards={cards}
      active={!round.settlement && place === activeHand(round, table)}
    >
      <p class="casino-stake row">
        <span class="visually-hidden">{t(tableText.stake)}</span>
        <span class="chip" style={chipStyle(round.bet)}>
          {stake}
        </span>
        {results?.[place] && t(resultNames[results[place].kind])}
      </p>
    </Hand>
  ));
}

interface ActionsProps {
  readonly view: CasinoView;
  readonly controls: Controls<BlackjackMove>;
  /** The best move, while a hint is shown. */
  readonly best: BlackjackMove | undefined;
  /** Shows all the dealer's cards at once. It is set only while they are being turned. */
  readonly turnAll: (() => void) | undefined;
}

function Actions({ view, controls, best, turnAll }: ActionsProps): VNode {
  if (view.phase === 'over' && !turnAll) return <NewGame controls={controls} />;
  if (!openRound(view)) {
    // Until the last card is turned, the bets on offer are those from before the round.
    const hidden = turnAll ? (view.round?.settlement?.net ?? 0) : 0;
    const onBet = (bet: Bet): void =>
      controls.moves.includes(bet) ? controls.play(bet) : turnAll?.();
    return <Betting view={{ ...view, chips: view.chips - hidden }} onBet={onBet} />;
  }
  const insuring = view.phase === 'insuring';
  const shown = insuring ? (['insure', 'decline'] as const) : actionsAt(view.options);
  const main = best ?? (insuring ? 'decline' : 'draw');
  return <MoveButtons shown={shown} open={controls.moves} main={main} onPlay={controls.play} />;
}
