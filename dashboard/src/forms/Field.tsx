import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Select, type SelectProps } from '@/ui/Select';
import { useRefusal } from './useRefusal';

export interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** What is wrong before the form has been sent. */
  problem?: string;
  hideLabel?: boolean;
  className?: string;
}

interface Wiring {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function Field(props: FieldProps & { children: (wiring: Wiring) => ReactNode }) {
  const { name, label, hint, hideLabel, className, children } = props;
  const id = useId();
  const refusal = useRefusal(name) ?? props.problem;
  // The API's sentences begin with its own name for the field.
  const error = refusal?.startsWith(`${name} `) ? label + refusal.slice(name.length) : refusal;
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block text-[13px] font-medium'}>
        {label}
      </label>
      {children({ id, 'aria-invalid': !!error, 'aria-describedby': `${id}-note` })}
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={clsx('caption wrap-anywhere not-empty:mt-1.5', error && 'text-bad')}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

function split<Props extends FieldProps>({ name, label, hint, problem, hideLabel, className, ...rest }: Props) {
  return [{ name, label, hint, problem, hideLabel, className }, rest] as const;
}

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  const { register } = useFormContext();
  const [field, rest] = split(props);
  return (
    <Field {...field}>
      {(wiring) => <input className="control" autoComplete="off" {...wiring} {...rest} {...register(field.name)} />}
    </Field>
  );
}

/** Not of type url, which would refuse an address typed without its scheme. */
export function UrlField(props: FieldProps & ComponentProps<'input'>) {
  return <TextField inputMode="url" autoCapitalize="none" spellCheck={false} {...props} />;
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const { register } = useFormContext();
  const [field, rest] = split(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <textarea rows={3} className="control block h-auto py-2" {...wiring} {...rest} {...register(field.name)} />
      )}
    </Field>
  );
}

export function SelectField(props: FieldProps & SelectProps) {
  const { register } = useFormContext();
  const [field, rest] = split(props);
  return <Field {...field}>{(wiring) => <Select {...wiring} {...rest} {...register(field.name)} />}</Field>;
}

/** With a value, it is one of several that fill a list. */
export function Checkbox({ name, label, hint, value }: { name: string; label: string; hint?: string; value?: string }) {
  const { register } = useFormContext();
  return (
    <label className="flex cursor-pointer gap-2.5">
      <input type="checkbox" value={value} className="mt-0.5 size-4 shrink-0" {...register(name)} />
      <span>
        {label}
        {hint && <span className="caption block">{hint}</span>}
      </span>
    </label>
  );
}

export function CheckboxGroup(props: {
  name: string;
  label: string;
  choices: Record<string, string>;
  columns?: boolean;
}) {
  return (
    <Field name={props.name} label={props.label}>
      {({ id }) => (
        <div
          id={id}
          role="group"
          aria-label={props.label}
          className={clsx('grid gap-2', props.columns && 'sm:grid-cols-2')}
        >
          {Object.entries(props.choices).map(([value, label]) => (
            <Checkbox key={value} name={props.name} value={value} label={label} />
          ))}
        </div>
      )}
    </Field>
  );
}
