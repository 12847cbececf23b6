import type { ReactNode } from 'react';
import { Chip } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Select } from '@/ui/Select';
import { ALL_DIMENSIONS, DIMENSIONS, valueName } from './dimensions';
import { addDays, asDay, dayOf, RANGES } from './range';
import { useView } from './useView';

export function Toolbar({ linkName = '…', children }: { linkName?: string; children?: ReactNode }) {
  const { selection, change, toggleFilter } = useView();
  const { link, tag } = selection;
  const filters = ALL_DIMENSIONS.flatMap((dimension) =>
    (selection[dimension] ?? []).map((value) => ({ dimension, value })),
  );
  return (
    <div role="group" aria-label="Filters" className="mb-4 flex flex-wrap items-center gap-2">
      <RangePicker />
      {children}
      {link && <Chip kind="Link" name={linkName} onRemove={() => change({ link: undefined })} />}
      {tag && <Chip kind="Tag" name={tag} onRemove={() => change({ tag: undefined })} />}
      {filters.map(({ dimension, value }) => (
        <Chip
          key={`${dimension} ${value}`}
          kind={DIMENSIONS[dimension]}
          name={valueName(dimension, value)}
          onRemove={() => toggleFilter(dimension, value)}
        />
      ))}
      {filters.length > 1 && (
        <Button
          look="quiet"
          small
          onClick={() => change(Object.fromEntries(ALL_DIMENSIONS.map((name) => [name, undefined])))}
        >
          Clear
        </Button>
      )}
    </div>
  );
}

function RangePicker() {
  const { range, change } = useView();

  function choose(preset: string) {
    const today = dayOf(new Date());
    const days = preset === 'custom' ? { from: addDays(today, -29), to: today } : { from: undefined, to: undefined };
    change({ range: preset, interval: undefined, ...days });
  }

  // Uncontrolled, since a date is no day yet while its year is being typed.
  const dayField = (name: 'from' | 'to', label: string) => (
    <input
      type="date"
      aria-label={label}
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = range[name] ?? '';
      }}
      onChange={({ target }) => asDay(target.value) && change({ [name]: target.value }, { replace: true })}
      className="control sm:w-38"
    />
  );

  return (
    <>
      <Select
        aria-label="Time range"
        choices={RANGES}
        value={range.preset}
        onChange={(event) => choose(event.target.value)}
      />
      {range.preset === 'custom' && (
        <div className="flex min-w-0 items-center gap-1.5 text-soft [&_input]:text-ink">
          {dayField('from', 'First day')}–{dayField('to', 'Last day')}
        </div>
      )}
    </>
  );
}
