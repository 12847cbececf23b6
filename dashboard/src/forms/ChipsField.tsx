import { useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { useController } from 'react-hook-form';
import { Chip } from '@/ui/Badge';
import { Field, type FieldProps } from './Field';

interface Props extends FieldProps {
  /** Names by value. Typing a name, in any case, adds its value; anything else is added as typed. */
  suggestions?: Record<string, string>;
  placeholder?: string;
}

export function ChipsField({ suggestions = {}, placeholder, ...props }: Props) {
  const { field } = useController<Record<string, string[]>>({ name: props.name });
  const [typed, setTyped] = useState('');
  const names = new Map(Object.entries(suggestions));

  function add(text: string) {
    const wanted = text.trim();
    const value = [...names].find(([, name]) => name.toLowerCase() === wanted.toLowerCase())?.[0] ?? wanted;
    if (value && !field.value.includes(value)) field.onChange([...field.value, value]);
    setTyped('');
  }

  function onChange({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const picked = !(nativeEvent instanceof InputEvent) || nativeEvent.inputType === 'insertReplacementText';
    if (picked) add(target.value);
    else setTyped(target.value);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if ((event.key === 'Enter' && typed) || event.key === ',') {
      event.preventDefault();
      add(typed);
    } else if (event.key === 'Backspace' && !typed) {
      field.onChange(field.value.slice(0, -1));
    }
  }

  return (
    <Field {...props}>
      {(wiring) => (
        <div className="control flex h-auto min-h-9 flex-wrap gap-1 p-[3px] outline-accent has-[input:focus]:outline-2">
          {field.value.map((value) => (
            <Chip
              key={value}
              name={names.get(value) ?? value}
              onRemove={() => field.onChange(field.value.filter((other) => other !== value))}
            />
          ))}
          <input
            {...wiring}
            name={props.name}
            list={`${wiring.id}-list`}
            value={typed}
            placeholder={field.value.length ? undefined : placeholder}
            autoComplete="off"
            onChange={onChange}
            onKeyDown={onKeyDown}
            onBlur={() => add(typed)}
            className="h-7 w-4 grow px-2 focus:min-w-24 outline-none"
          />
          <datalist id={`${wiring.id}-list`}>
            {[...names].map(([value, name]) => !field.value.includes(value) && <option key={value} value={name} />)}
          </datalist>
        </div>
      )}
    </Field>
  );
}
