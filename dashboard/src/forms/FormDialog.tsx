import type { ReactNode } from 'react';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import { toast } from 'sonner';
import { Button } from '@/ui/Button';
import { closeDialog, Dialog, openDialog } from '@/ui/Dialog';
import { Form, FormError, Submit } from './Form';

interface Question<Values> {
  title: string;
  lead?: ReactNode;
  action: string;
  danger?: boolean;
  values?: Values;
  fields?: ReactNode;
  /** The dialog closes when this succeeds, unless it has opened another. */
  onSubmit: (values: Values) => Promise<unknown>;
  done?: string;
}

/** Opens a small form or, with no fields, asks for confirmation. */
export function ask<Values extends FieldValues>(question: Question<Values>) {
  const close = openDialog(<FormDialog {...question} close={() => close()} />);
}

function FormDialog<Values extends FieldValues>(props: Question<Values> & { close: () => void }) {
  const form = useForm<Values>({ defaultValues: props.values as DefaultValues<Values> });
  async function submit(values: Values) {
    await props.onSubmit(values);
    props.close();
    if (props.done) toast.success(props.done);
  }
  return (
    <Dialog title={props.title} lead={props.lead}>
      <Form form={form} onSubmit={submit}>
        {props.fields}
        <FormError />
        <div className="flex justify-end gap-2 pt-1">
          <Button onClick={closeDialog}>Cancel</Button>
          <Submit danger={props.danger}>{props.action}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
