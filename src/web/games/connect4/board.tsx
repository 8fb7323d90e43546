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
import { coachLabels, colourNames, verdict } from '../../../games/connect4/words.ts';
import { coachWords } from '../../coach/words.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { NewGameButton } from '../new-game-button.tsx';
import type { BoardProps } from '../web-game.ts';
import { plateName, tableWords } from '../words.ts';
import { Explanation, Status, usePreview } from './explanation.tsx';
import { AnalysisLink, PlayOn, playOn } from './links.tsx';
import { Rack } from './rack.tsx';
import { words } from './words.ts';
import './board.css';

export type Connect4Props = BoardProps<Connect4Options, Connect4Move, Connect4State>;

/** On these boards, the seat that wins with perfect play. The level `best` never loses from it. */
const WINNING_SEAT: Readonly<Record<string, Seat>> = { '7x6': 0, '8x8': 1 };

export function Connect4Board(props: Connect4Props): VNode {
  const { view, outcome, controls, advice, played, online, onReview } = props;
  const undo = controls?.undo;
  useKeys({ u: undo });
  const preview = usePreview(view, advice);
  // Against a friend, the solver waits for the end of the game. After a game, the review leads to it.
  const analysis = (!online || outcome) && !onReview && <AnalysisLink position={preview.view} />;
  return (
    <div class="connect4">
      <div class="connect4-players">
        {COLOURS.map((colour, seat) => (
          <Player key={colour} {...props} at={seat} />
        ))}
      </div>
      <Rack {...preview} controls={controls} played={played} />
      <div class="connect4-end">
        <Explanation {...preview}>
          <Status text={status(props)} isOver={outcome !== undefined} />
        </Explanation>
        {controls && (
          <div class="actions">
            {!online && <Button icon="undo" label={words.undo} onPress={undo} />}
            {onReview && <Button label={coachWords.review} onPress={onReview} />}
            {outcome ? <NewGameButton controls={controls} online={online} /> : analysis}
          </div>
        )}
        <div class="connect4-links">
          {!online && (outcome || !controls) && <SwapSeats {...props} />}
          {(outcome || !controls) && analysis}
          {analysis && !controls && <PlayOn position={preview.view} />}
        </div>
      </div>
    </div>
  );
}

/** A person who had no chance against `best` is offered the other seat. */
function SwapSeats({ view, players }: Connect4Props): VNode | null {
  const size = sizeOf(view);
  const seat = WINNING_SEAT[size] ?? -1;
  const [winner, loser] = [players[seat], players[1 - seat]];
  if (winner?.kind !== 'bot' || winner.level !== 'best' || loser?.kind !== 'human') return null;
  const swap = (): void => void playOn(connect4.start({ size }), seat, 'best');
  return <Button look="link" label={coachLabels.swap} onPress={swap} />;
}

function status(props: Connect4Props): Text {
  const { view, names, players, outcome, controls, online, seat, turn } = props;
  if (online === 'seated' && turn === seat) return tableWords.yourTurn;
  if (online === 'seated' && outcome?.winners[0] === seat) return tableWords.youWin;
  const facesComputer = online !== 'watching' && players.some(({ kind }) => kind === 'bot');
  if (facesComputer && controls && !outcome) {
    return controls.moves.length > 0 ? tableWords.yourTurn : words.thinking;
  }
  return verdict(view, names) ?? words.toMove(itemAt(names, view.played.length % 2));
}

function Player({ at, ...scene }: Connect4Props & { readonly at: Seat }): VNode {
  const [colour, player] = [itemAt(COLOURS, at), itemAt(scene.players, at)];
  const name = plateName(scene, at);
  // A bot that goes by its own name, or by its level's, needs no second line.
  const showsLevel = player.kind === 'bot' && !player.level.endsWith(name.en);
  return (
    <p class="plate" aria-current={scene.turn === at}>
      <span class={`disc disc-${colour}`} role="img" aria-label={t(colourNames[colour])} />
      <span class="truncate">
        {t(name)}
        {showsLevel && <small class="soft truncate">{t(levelName(player.level))}</small>}
      </span>
    </p>
  );
}
