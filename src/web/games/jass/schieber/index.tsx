import { capitalised } from '../../../../core/text.ts';
import { description } from '../../../../games/jass/schieber/description.ts';
import { multiplier, settingOf } from '../../../../games/jass/schieber/options.ts';
import { singleRound } from '../../../../games/jass/schieber/rules.ts';
import { declarer, type JassMove, type JassView } from '../../../../games/jass/schieber/state.ts';
import { PUSH } from '../../../../games/jass/schieber/words.ts';
import type { WebGameOf } from '../../web-game.ts';
import { ContractName } from '../score/contract.tsx';
import { cardTable } from '../table/board.tsx';
import { Calls, PASS_KEY, PassButton } from '../table/chooser.tsx';
import type { Form } from '../table/form.ts';
import { MoveButton } from '../table/move-button.tsx';
import { words } from '../words.ts';
import { sayings, shownMelds } from './sayings.tsx';
import { results, score, scoreSheet } from './score.tsx';

const pushLabel = capitalised(PUSH);

export const form: Form<JassView, JassMove> = {
  memoGame: 'jass',
  partners: true,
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
};
