import { capitalised } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/schieber/description.ts';
import { settingOf } from '../../../../games/jass/schieber/options.ts';
import { singleRound } from '../../../../games/jass/schieber/rules.ts';
import { declarer, type JassMove, type JassView } from '../../../../games/jass/schieber/state.ts';
import { moveName, PUSH } from '../../../../games/jass/schieber/words.ts';
import type { WebGameOf } from '../../web-game.ts';
import { plateName } from '../../words.ts';
import { Badge } from '../table/badge.tsx';
import { cardTable } from '../table/board.tsx';
import { Calls, PASS_KEY, PassButton } from '../table/chooser.tsx';
import type { Form } from '../table/form.ts';
import { MoveButton } from '../table/move-button.tsx';
import { teamResult } from '../table/scene.ts';
import { words } from '../words.ts';
import { Sayings, ShownMelds } from './sayings.tsx';
import { Results, SchieberContract, Score, Sheet } from './score.tsx';

const pushLabel = capitalised(PUSH);

export const form: Form<JassView, JassMove> = {
  name: 'jass',
  memo: true,
  partners: true,
  moveName,
  question: ({ round }) => (round.pushed ? words.chooseAfterPush : words.choose),
  choices: ({ options }, offer) => (
    <Calls offer={offer} look="list">
      {settingOf(options).contracts.map((contract) => (
        <MoveButton key={contract} offer={offer} moves={[contract]} class="button">
          <SchieberContract contract={contract} options={options} />
        </MoveButton>
      ))}
      <PassButton offer={offer} move="push" label={pushLabel} />
    </Calls>
  ),
  badge(scene) {
    const { round, options } = scene.view;
    if (!round.contract) return null;
    return (
      <Badge note={plateName(scene, declarer(round))}>
        <SchieberContract contract={round.contract} options={options} />
      </Badge>
    );
  },
  score: (scene) => <Score {...scene} />,
  sheet: (scene) => <Sheet {...scene} />,
  sayings: (scene, seat) => <Sayings scene={scene} seat={seat} />,
  shown: (scene) => <ShownMelds {...scene} />,
  needsReading: ({ round }) => round.tricks.length === 1 && round.melds.length > 0,
  results: (scene, round, original) => <Results {...{ scene, round, original }} />,
  chosen: ({ options }, round, seat) =>
    seat === declarer(round) && <SchieberContract contract={round.contract} options={options} />,
  verdict: teamResult,
  sameDeal: ({ view, players }, round) => singleRound(view.options, players, round),
};

export const webGame: WebGameOf<'jass'> = {
  ...cardTable(description, form, [[PASS_KEY, pushLabel]]),
  dependents: { rules: ['target', 'rounds', 'multipliers'] },
};
