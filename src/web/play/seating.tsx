import type { VNode } from 'preact';
import { counted, type Text, text } from '../../core/text.ts';
import { levelName } from '../../core/words.ts';
import { type Setup, STARTERS } from '../games/table.ts';
import { Choices } from '../ui/fields.tsx';
import type { Kit } from './kit.ts';

const words = {
  level: text('Level of the computer', "Niveau de l'ordinateur", 'Stärke des Computers'),
  first: text('Who starts', 'Qui commence', 'Wer beginnt'),
  computer: text('the computer', "l'ordinateur", 'der Computer'),
  human: text('you', 'vous', 'du'),
  people: text('At this device', 'Sur cet appareil', 'An diesem Gerät'),
  count: (people: number): Text =>
    counted(people, text('person', 'personne', 'Person'), text('people', 'personnes', 'Personen')),
};

interface SeatingProps {
  readonly kit: Kit;
  readonly setup: Setup<unknown>;
  readonly onChange: (setup: Setup<unknown>) => void;
}

/** The part of a setup that says who plays, as opposed to by which rules. */
export function Seating({ kit: { table, levels }, setup, onChange }: SeatingProps): VNode {
  const counts = Array.from({ length: table.maxPeople ?? 1 }, (_, index) => index + 1);
  const alone = setup.people === 1;
  return (
    <>
      {counts.length > 1 && (
        <Choices
          label={words.people}
          choices={counts.map((value) => ({ value, label: words.count(value) }))}
          value={setup.people}
          onChange={(people) => onChange({ ...setup, people })}
        />
      )}
      {alone && levels.length > 0 && (
        <Choices
          label={words.level}
          choices={levels.map((value) => ({ value, label: levelName(value) }))}
          value={setup.level}
          onChange={(level) => onChange({ ...setup, level })}
        />
      )}
      {alone && table.asksWhoStarts && (
        <Choices
          label={words.first}
          choices={STARTERS.map((value) => ({ value, label: words[value] }))}
          value={setup.first}
          onChange={(first) => onChange({ ...setup, first })}
        />
      )}
    </>
  );
}
