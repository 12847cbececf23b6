import { useEffect, useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { body, client, type Link } from '@/api/client';
import { statusOf } from '@/api/problem';
import { useCan } from '@/app/session';
import { Form } from '@/forms/Form';
import { Button } from '@/ui/Button';
import { Conflict } from './Conflict';
import { LinkFields } from './LinkFields';
import { useLink } from './LinkPage';
import { SaveBar } from './SaveBar';
import { patchBetween, valuesOf, type Values } from './values';
import { atVersion } from './version';

export function EditLink() {
  const latest = useLink();
  const editable = useCan('links:write') && !latest.deletedAt;
  // The version that the form was filled from. It follows the latest only while there is nothing to lose.
  const [base, setBase] = useState(latest);
  const form = useForm({ defaultValues: valuesOf(base) });
  const { isDirty } = form.formState;
  const overtaken = latest.version > base.version;
  const acknowledged = useRef(0);

  function startFrom(link: Link) {
    setBase(link);
    form.reset(valuesOf(link));
  }

  useEffect(() => {
    if (overtaken && !isDirty) startFrom(latest);
  });

  async function save(values: Values) {
    const params = atVersion(base, Math.max(base.version, acknowledged.current));
    try {
      startFrom(await body(client.PATCH('/api/v1/links/{id}', { params, body: patchBetween(valuesOf(base), values) })));
      toast.success('Saved');
    } catch (error) {
      // The form reads the link again, and finding it overtaken explains the conflict.
      if (statusOf(error) !== 412) throw error;
    }
  }

  return (
    <Form form={form} onSubmit={save}>
      <LinkFields link={base} readOnly={!editable}>
        {overtaken && isDirty ? (
          <Conflict link={latest} since={base.version}>
            <Button onClick={() => startFrom(latest)}>Discard mine</Button>
            <Button
              look="primary"
              onClick={(event) => {
                acknowledged.current = latest.version;
                event.currentTarget.form?.requestSubmit();
              }}
            >
              Save mine on top
            </Button>
          </Conflict>
        ) : (
          isDirty && (
            <SaveBar label="Save changes">
              <Button onClick={() => startFrom(latest)}>Discard</Button>
            </SaveBar>
          )
        )}
      </LinkFields>
    </Form>
  );
}
