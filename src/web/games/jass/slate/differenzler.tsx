import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import type { Text } from '../../../../core/text.ts';
import { type DifferenzlerOptions, fields } from '../../../../games/jass/differenzler/options.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { seatsFrom } from '../../../../games/jass/tricks.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { FieldInputs } from '../../../ui/fields.tsx';
import { difference, markedTotals, type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { Cell, type FieldLine, FieldTable, PointsInput } from './controls.tsx';
import type { Editor, RoundFieldsProps, SlateForm } from './form.ts';
import { NumberPad, PadArea } from './pad.tsx';
import { allTaken, type DifferenzlerRound, differencesOf } from './scoring/differenzler.ts';
import { slateWords } from './words.ts';

/** Stands for a prediction that is still secret. */
const HIDDEN = '●●';
const LISTS = ['predictions', 'taken'] as const;
const HEADINGS = { predictions: headings.prediction, taken: headings.taken };

/** The place of one number of one round. */
interface Place {
  readonly index: number;
  readonly list: (typeof LISTS)[number];
  readonly seat: Seat;
}

/** The pad asks for each number in turn, so the phone can go round the table. */
function Board(editor: Editor<DifferenzlerOptions, DifferenzlerRound>): VNode {
  const { options, entries, names, totals, counted } = editor;
  const { players, rounds, open } = options;
  const [picked, setPicked] = useState<Place>();
  const blank = Array<null>(players).fill(null);
  const roundAt = (index: number): DifferenzlerRound =>
    entries[index] ?? { predictions: blank, taken: blank };
  const current = entries.filter(allTaken).length;
  const goesOn = current < rounds && !editor.question;
  const isOpen = ({ index, list, seat }: Place): boolean =>
    goesOn && index === current && roundAt(index)[list][seat] === null;
  // The predictions go round the table from forehand, and then the points do.
  const inTurn = LISTS.flatMap((list) =>
    seatsFrom(current % players, players).map((seat) => ({ index: current, list, seat })),
  );
  const place = [...(picked ? [picked] : []), ...inTurn].find(isOpen);

  function select(at: Place): void {
    editor.refuse();
    if (isOpen(at)) setPicked(at);
    else editor.correct(at.index);
  }

  const cell = (at: Place, content: ComponentChildren): VNode => (
    <Cell
      label={`${t(roundName)} ${at.index + 1}, ${t(itemAt(names, at.seat))}, ${t(HEADINGS[at.list])}`}
      pressed={at.index === place?.index && at.list === place.list && at.seat === place.seat}
      onPress={() => select(at)}
    >
      {at.index >= counted && entries[at.index] ? <s>{content}</s> : content}
    </Cell>
  );

  /** A finished round is one line of differences. The round being played shows its numbers. */
  function linesOf(index: number): ScoreLine[] {
    const round = roundAt(index);
    const cells = differencesOf(options, round)?.map((written, seat) =>
      cell(
        { index, list: 'predictions', seat },
        difference(written, allTaken(round)?.[seat], round.predictions[seat]),
      ),
    );
    if (cells) return [{ label: index + 1, cells }];
    const hidden = (
      <span role="img" aria-label={t(slateWords.hidden)}>
        {HIDDEN}
      </span>
    );
    return LISTS.map((list) => ({
      label: <small>{t(HEADINGS[list])}</small>,
      cells: round[list].map((points, seat) =>
        cell(
          { index, list, seat },
          list === 'predictions' && !open && points !== null ? hidden : points,
        ),
      ),
    }));
  }

  function pad({ index, list, seat }: Place): VNode {
    const round = roundAt(index);
    const prompt = (
      <>
        <strong class="slate-asked truncate">{t(itemAt(names, seat))}</strong>
        {t(HEADINGS[list])} · {t(words.roundOf(index + 1, rounds))}
      </>
    );
    const label = (points: number): Text =>
      list === 'predictions' && !open ? slateWords.hide : slateWords.write(`${points}`);
    function write(points: number): void {
      if (editor.write(index, { ...round, [list]: round[list].with(seat, points) }))
        setPicked(undefined);
    }
    const onClose = place === picked ? (): void => setPicked(undefined) : undefined;
    return (
      <NumberPad key={`${index} ${list} ${seat}`} {...{ editor, prompt, label, write, onClose }} />
    );
  }

  const length = goesOn ? current + 1 : entries.length;
  return (
    <>
      <div class="slate-paper paper">
        <ScoreTable
          corner={<small>{t(roundName)}</small>}
          columns={names}
          lines={Array.from({ length }, (_, index) => linesOf(index)).flat()}
          sums={[{ label: <small>{t(labels.total)}</small>, cells: markedTotals(totals) }]}
        />
      </div>
      <PadArea editor={editor}>{place && pad(place)}</PadArea>
    </>
  );
}

function RoundFields(props: RoundFieldsProps<DifferenzlerOptions, DifferenzlerRound>): VNode {
  const { options, names, round, change } = props;
  const [original] = useState(round);
  const taken = allTaken(round);

  function control(list: Place['list'], seat: Seat, label: string): ComponentChildren {
    const written = original[list][seat] ?? undefined;
    if (written === undefined) {
      const rest = taken?.[seat] ?? Number.NaN;
      return (
        taken && <small class="soft">{`${t(slateWords.rest)} ${rest >= 0 ? rest : '–'}`}</small>
      );
    }
    // A secret prediction is not shown, and stays as it is unless another is typed.
    const secret = list === 'predictions' && !options.open && !taken;
    const whenEmpty = secret ? written : Number.NaN;
    return (
      <PointsInput
        label={label}
        value={secret ? undefined : (round[list][seat] ?? undefined)}
        placeholder={secret ? HIDDEN : ''}
        onChange={(points = whenEmpty) => change({ [list]: round[list].with(seat, points) })}
      />
    );
  }

  const lines = LISTS.map((list): FieldLine<Seat> => [HEADINGS[list], control.bind(null, list)]);
  return <FieldTable names={names} lines={lines} />;
}

export const differenzler: SlateForm<DifferenzlerOptions, DifferenzlerRound> = {
  Board,
  RoundFields,
  OptionsForm: ({ options, onChange }) => (
    <FieldInputs
      fields={fields}
      values={{ ...options }}
      onChange={(name, value) => onChange({ ...options, [name]: value })}
    />
  ),
};
