import type { VNode } from 'preact';
import { text, verbatim } from '../../../core/text.ts';
import { simulation } from '../../../games/blackjack/activities.ts';
import { type BlackjackMove, isCasino } from '../../../games/blackjack/rules.ts';
import { score } from '../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../games/blackjack/simple/rules.ts';
import { verdict, words } from '../../../games/blackjack/simple/words.ts';
import { KEYS } from '../../../games/blackjack/words.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { t } from '../../shell/settings.ts';
import { StudyLink } from '../../study/links.tsx';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import type { Controls } from '../web-game.ts';
import { plateName, tableWords } from '../words.ts';
import { AdviceRow } from './advice.tsx';
import { DEAL_KEY } from './casino/actions.tsx';
import { type BlackjackProps, Hand, useDealt } from './hand.tsx';
import './board.css';

const SIMPLE_KEYS = { draw: KEYS.draw, stand: KEYS.stand, again: DEAL_KEY } as const;

const prompts = {
  first: text('Draw your first card.', 'Tirez votre première carte.', 'Zieh deine erste Karte.'),
  next: text('Another card?', 'Encore une carte ?', 'Noch eine Karte?'),
};

export function SimpleBoard({
  view,
  steps,
  players,
  names,
  seat,
  controls,
  advice = [],
}: BlackjackProps<SimpleView>): VNode {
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
  const asking = controls && view.phase === 'drawing';
  return (
    <div class="blackjack">
      <div class="blackjack-tally">
        <p>{t(words.tally(known.tally))}</p>
        {controls && !known.result && (
          <StudyLink game="blackjack" page={simulation} params={{ rules: 'simple' }} />
        )}
        {!known.result && (
          <div class="blackjack-deck" aria-hidden="true">
            <PlayingCard />
          </div>
        )}
        {!dealing && controls?.moves.includes('leave') && (
          <Button label={words.leave} onPress={() => controls.play('leave')} />
        )}
      </div>
      <Hand
        name={words.computer}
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
        name={plateName({ players, names }, seat)}
        total={verbatim(score(view.player))}
        cards={view.player.toReversed()}
        swept={swept?.player.toReversed() ?? []}
        active={view.phase === 'drawing'}
      />
      {controls && <Actions phase={view.phase} controls={controls} />}
    </div>
  );
}

interface ActionsProps {
  readonly phase: SimpleView['phase'];
  readonly controls: Controls<BlackjackMove>;
}

function Actions({ phase, controls }: ActionsProps): VNode {
  const action = (move: keyof typeof SIMPLE_KEYS): (() => void) | undefined =>
    controls.moves.includes(move) ? () => controls.play(move) : undefined;
  const button = (move: keyof typeof SIMPLE_KEYS): VNode => (
    <Button
      key={move}
      look={move === 'stand' ? 'plain' : 'primary'}
      label={words[move]}
      shortcut={SIMPLE_KEYS[move]}
      onPress={action(move)}
    />
  );
  useKeys({
    [SIMPLE_KEYS.draw]: action('draw'),
    [SIMPLE_KEYS.stand]: action('stand'),
    [SIMPLE_KEYS.again]: action('again'),
  });
  return (
    <div class="blackjack-actions">
      {(phase === 'drawing' || phase === 'shuffling') && [button('draw'), button('stand')]}
      {phase === 'settled' && button('again')}
      {phase === 'over' && (
        <Button look="primary" label={tableWords.newGame} onPress={controls.newGame} />
      )}
    </div>
  );
}
