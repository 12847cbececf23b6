import type { FormEvent, ReactNode } from 'react';
import { FormProvider, useFormState, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { ApiError, messageOf } from '@/api/problem';
import { refresh } from '@/api/queries';
import { Button } from '@/ui/Button';
import { Notice } from '@/ui/Notice';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => Promise<unknown>;
  /** For forms that end by loading another page, where reading anything again is wasted. */
  leaves?: boolean;
  className?: string;
  children: ReactNode;
}

/** The API is the one judge of what is valid. Its refusal is put beside the field that it names. */
export function Form<Values extends FieldValues>({ form, onSubmit, leaves, className, children }: Props<Values>) {
  function showRefusal(element: HTMLFormElement, error: unknown) {
    const field = (error instanceof ApiError && error.field) || '';
    const name = field.replace(/\[(\d+)]/g, '.$1');
    const found = [name, name.replace(/\.\d+$/, '')].find((candidate) => element.elements.namedItem(candidate));
    if (!found) return form.setError('root', { message: messageOf(error) });
    form.setError(found as Path<Values>, { message: messageOf(error).replace(field, found) });
    reveal(element.querySelector(`[name="${found}"]`));
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    const element = event.currentTarget;
    event.preventDefault();
    if (form.formState.isSubmitting) return;
    // A refusal that stands at no field would otherwise stay, and hold the form back.
    form.clearErrors();
    void form.handleSubmit(async (values) => {
      try {
        await onSubmit(values);
        if (!leaves) refresh();
      } catch (error) {
        showRefusal(element, error);
      }
    })(event);
  }

  return (
    <FormProvider {...form}>
      <form
        onSubmit={submit}
        onInvalid={(event) => reveal(event.target)}
        aria-busy={form.formState.isSubmitting}
        className={className ?? 'grid grid-cols-1 gap-4'}
      >
        {children}
      </form>
    </FormProvider>
  );
}

function reveal(control: EventTarget | null) {
  if (!(control instanceof HTMLElement)) return;
  control.closest('details')?.setAttribute('open', '');
  control.focus();
}

/** A refusal that belongs to no field. */
export function FormError() {
  const message = useFormState().errors.root?.message;
  return message ? <Notice tone="bad">{message}</Notice> : null;
}

export function Submit(props: { children: ReactNode; danger?: boolean; className?: string }) {
  const { isSubmitting } = useFormState();
  return (
    <Button type="submit" look={props.danger ? 'danger' : 'primary'} busy={isSubmitting} className={props.className}>
      {props.children}
    </Button>
  );
}
