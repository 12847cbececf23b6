import { useForm } from 'react-hook-form';
import { client, tokenInAddress } from '@/api/client';
import { enter } from '@/api/workspace';
import { useSession } from '@/app/session';
import { Form, FormError, Submit } from '@/forms/Form';
import { Doorway } from '@/ui/Doorway';
import { NewPasswordField } from './parts';

export function ResetPage() {
  // Fetches the CSRF cookie, which a browser that is still signed in needs.
  useSession();
  const form = useForm({ defaultValues: { password: '' } });
  return (
    <Doorway title="Choose a new password" lead="This signs you in here, and out everywhere else.">
      <Form
        form={form}
        leaves
        onSubmit={async ({ password }) => {
          await client.POST('/api/v1/auth/reset', { body: { password, token: tokenInAddress() } });
          enter(undefined);
        }}
      >
        <NewPasswordField label="New password" />
        <FormError />
        <Submit>Set password</Submit>
      </Form>
    </Doorway>
  );
}
