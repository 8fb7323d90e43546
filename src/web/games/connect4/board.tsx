import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { levelName } from '../../../games/catalog.ts';
import { COLOURS } from '../../../games/connect4/board.ts';
import type { Connect4Options } from '../../../games/connect4/options.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { colourNames, verdict } from '../../../games/connect4/words.ts';
import { coachWords } from '../../coach/words.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { NewGameButton } from '../new-game-button.tsx';
import type { BoardProps } from '../web-game.ts';
import { plateName, tableWords } from '../words.ts';
import { Explanation, usePreview } from './explanation.tsx';
import { Links } from './links.tsx';
import { playOn } from './play-on.tsx';
import { Rack } from './rack.tsx';
import { words } from './words.ts';
import './board.css';

type Props = BoardProps<Connect4Options, Connect4Move, Connect4State>;

export function Connect4Board(props: Props): VNode {
  const { view, outcome, controls, advice, played, onReview } = props;
  const undo = controls?.undo;
  useKeys({ u: undo });

  const preview = usePreview(view, advice);
  const explained = preview.advice.length > 0;

  return (
    <div class="connect4">
      <div class="connect4-players">
        {COLOURS.map((colour, seat) => (
          <Player key={colour} {...props} at={seat} />
        ))}
      </div>
      <Rack
        view={view}
        open={controls?.moves ?? []}
        onDrop={controls?.play}
        preview={preview}
        advice={advice}
        played={played}
      />
      <div class="connect4-end">
        {explained ? (
          <Explanation {...preview} />
        ) : (
          <p class={outcome ? 'verdict' : 'connect4-status'}>{t(status(props))}</p>
        )}
        {controls && (
          <div class="actions">
            {!props.online && <Button icon="undo" label={words.undo} onPress={undo} />}
            {onReview && <Button label={coachWords.review} onPress={onReview} />}
            {outcome && <NewGameButton controls={controls} online={props.online} />}
          </div>
        )}
        {/* Against a friend, the solver waits for the end of the game. */}
        {(!props.online || outcome) && !(explained && controls) && (
          <Links position={preview.view} to={controls ? ['analysis'] : ['analysis', 'playOn']}>
            <StartFirst {...props} />
          </Links>
        )}
      </div>
    </div>
  );
}

/** On 7x6 the middle column wins by force, so whoever has lost to it is offered the first move. */
function StartFirst({
  view,
  players: [starter, second],
  outcome,
  controls,
  online,
}: Props): VNode | null {
  const lost = !controls || outcome?.winners[0] === 0;
  const forced = sizeOf(view) === '7x6' && view.played[0] === 3;
  if (
    online ||
    !lost ||
    !forced ||
    starter?.kind !== 'bot' ||
    starter.level !== 'best' ||
    second?.kind !== 'human'
  )
    return null;
  return (
    <button type="button" onClick={() => void playOn(connect4.start({ size: '7x6' }), 0, 'best')}>
      {t(words.startFirst)}
    </button>
  );
}

function status({ view, names, players, outcome, controls, online, seat, turn }: Props): Text {
  if (online === 'seated' && turn === seat) return tableWords.yourTurn;
  if (online === 'seated' && outcome?.winners.includes(seat)) return tableWords.youWin;
  // Alone against the computer, the person is spoken to rather than about.
  if (online !== 'watching' && players.filter(({ kind }) => kind === 'bot').length === 1) {
    const [winner] = outcome?.winners ?? [];
    if (winner !== undefined) {
      return players[winner]?.kind === 'human' ? tableWords.youWin : tableWords.computerWins;
    }
    if (controls && !outcome)
      return controls.moves.length > 0 ? tableWords.yourTurn : words.thinking;
  }
  return (
    (outcome && verdict(view, names)) ??
    words.toMove(itemAt(names, view.played.length % names.length))
  );
}

function Player({ at, ...scene }: Props & { readonly at: Seat }): VNode {
  const [colour, player] = [itemAt(COLOURS, at), itemAt(scene.players, at)];
  const name = plateName(scene, at);
  // A bot that goes by its own name, or by its level's, needs no second line.
  const showsLevel = player.kind === 'bot' && !player.level.endsWith(name.en);
  return (
    <p class="plate" aria-current={scene.turn === at}>
      <span class={`disc disc-${colour}`} role="img" aria-label={t(colourNames[colour])} />
      <span class="truncate">
        {t(name)}
        {showsLevel && <small class="soft">{t(levelName(player.level))}</small>}
      </span>
    </p>
  );
}
