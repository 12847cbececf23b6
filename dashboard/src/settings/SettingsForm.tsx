import type { ReactNode } from 'react';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import { toast } from 'sonner';
import { Form, FormError, Submit } from '@/forms/Form';

interface Props<Values> {
  values: Values;
  action?: string;
  /** Empties the fields afterwards, as for a password. */
  forgets?: boolean;
  onSubmit: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

export function SettingsForm<Values extends FieldValues>({
  values,
  action = 'Save',
  forgets,
  onSubmit,
  children,
}: Props<Values>) {
  const form = useForm<Values>({ defaultValues: values as DefaultValues<Values> });
  async function save(typed: Values) {
    await onSubmit(typed);
    if (forgets) form.reset();
    toast.success('Saved');
  }
  return (
    <Form form={form} onSubmit={save} className="grid max-w-md grid-cols-1 gap-4 p-4">
      {children}
      <FormError />
      <Submit className="justify-self-start">{action}</Submit>
    </Form>
  );
}
