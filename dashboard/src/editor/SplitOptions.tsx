import { Plus, Split, Trash2 } from 'lucide-react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { TextField, UrlField } from '@/forms/Field';
import { Button, IconButton } from '@/ui/Button';
import { formatShare } from '@/ui/format';
import { Disclosure } from './Disclosure';
import { GroupError } from './GroupError';
import type { Values } from './values';

export function SplitOptions() {
  const { getValues } = useFormContext<Values>();
  const { fields, append, remove } = useFieldArray<Values, 'variants'>({ name: 'variants' });
  const variants = useWatch<Values, 'variants'>({ name: 'variants' });
  const total = variants.reduce((sum, { weight }) => sum + Number(weight), 0);
  const shares = variants.map(({ weight }) => formatShare(Number(weight), total));

  function add() {
    if (!fields.length) {
      append(
        [
          { name: 'A', url: getValues('url'), weight: '50' },
          { name: 'B', url: '', weight: '50' },
        ],
        { focusName: 'variants.1.url' },
      );
    } else {
      const name = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => variants.every((other) => other.name !== letter));
      append({ name: name ?? '', url: '', weight: '50' });
    }
  }

  return (
    <Disclosure
      icon={Split}
      title="A/B split"
      summary={shares.join(' / ')}
      lead="Divide visitors between pages, in place of the destination. A visitor who comes back gets the same one."
    >
      <GroupError name="variants" />
      {fields.map(({ id }, index) => (
        <div
          key={id}
          role="group"
          aria-label={`Variant ${index + 1}`}
          className="col-span-full flex flex-wrap items-start gap-2"
        >
          <TextField name={`variants.${index}.name`} label="Name" className="w-24 max-sm:grow" />
          <TextField
            name={`variants.${index}.weight`}
            label="Weight"
            type="number"
            min={0}
            required
            hint={shares[index]}
            className="w-20 sm:order-1"
          />
          <IconButton
            icon={Trash2}
            label="Remove the variant"
            className="mt-7 sm:order-1"
            onClick={() => remove(index)}
          />
          <UrlField name={`variants.${index}.url`} label="Page" required className="grow basis-56" />
        </div>
      ))}
      <div className="col-span-full">
        <Button small onClick={add}>
          <Plus />
          {fields.length ? 'Add a variant' : 'Start a split'}
        </Button>
      </div>
    </Disclosure>
  );
}
