import type { VNode } from 'preact';
import { text, verbatim } from '../../../core/text.ts';
import { isCasino } from '../../../games/blackjack/rules.ts';
import { score } from '../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../games/blackjack/simple/rules.ts';
import { verdict } from '../../../games/blackjack/simple/words.ts';
import { moveNames, tableText } from '../../../games/blackjack/words.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import type { Route } from '../../shell/address.ts';
import { t } from '../../shell/settings.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { plateName } from '../words.ts';
import { AdviceRow, type BlackjackProps, Hand, MoveButtons, NewGame, useDealt } from './table.tsx';

const CASINO: Route = { page: 'game', game: 'blackjack', params: { rules: 'casino' } };

const prompts = {
  first: text('Draw your first card.', 'Tirez votre première carte.', 'Zieh deine erste Karte.'),
  next: text('Another card?', 'Encore une carte ?', 'Noch eine Karte?'),
};

export function SimpleBoard(props: BlackjackProps<SimpleView>): VNode {
  const { view, steps, seat, controls, advice = [] } = props;
  function viewBefore(last: SimpleMove): SimpleView | undefined {
    const before = steps.findLast(({ move }) => move === last)?.before;
    return before && isCasino(before) ? undefined : before;
  }
  const [dealt] = useDealt(view.computer.length, view.result === 'won' ? 'win' : 'loss');
  const dealing = dealt < view.computer.length;
  // Neither the verdict nor the tally may give away the cards that are still to be turned.
  const known = dealing ? (viewBefore('stand') ?? view) : view;
  const turned = view.computer.toReversed().slice(0, dealt);
  const result = verdict(known);
  const fresh = view.player.length === 0 && !view.result;
  const swept = fresh ? viewBefore('again') : undefined;
  const settled = view.phase === 'settled';
  const asking = controls && view.phase === 'drawing';
  return (
    <div class="blackjack">
      <div class="blackjack-tally row">
        <p>{t(tableText.tally(known.tally))}</p>
        {controls && !known.result && <LinkButton label={verbatim('Casino')} to={CASINO} />}
        {!known.result && (
          <div class="blackjack-deck" aria-hidden="true">
            <PlayingCard />
          </div>
        )}
        {!dealing && controls?.moves.includes('leave') && (
          <Button label={moveNames.leave} onPress={() => controls.play('leave')} />
        )}
      </div>
      <Hand
        name={tableText.computer}
        total={verbatim(score(turned))}
        cards={turned}
        swept={swept?.computer.toReversed() ?? []}
        active={dealing}
      />
      <div class="blackjack-message">
        {result && <p class="verdict">{t(result)}</p>}
        {advice.length > 0 && <AdviceRow advice={advice} />}
        {asking && advice.length === 0 && (
          <p class="soft">{t(fresh ? prompts.first : prompts.next)}</p>
        )}
      </div>
      <Hand
        name={plateName(props, seat)}
        total={verbatim(score(view.player))}
        cards={view.player.toReversed()}
        swept={swept?.player.toReversed() ?? []}
        active={view.phase === 'drawing'}
      />
      {controls && view.phase === 'over' && <NewGame controls={controls} />}
      {controls && view.phase !== 'over' && (
        <MoveButtons
          shown={settled ? ['again'] : ['draw', 'stand']}
          open={controls.moves}
          main={settled ? 'again' : (advice[0]?.move ?? 'draw')}
          onPlay={controls.play}
        />
      )}
    </div>
  );
}
