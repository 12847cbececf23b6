import { useForm } from 'react-hook-form';
import { Navigate } from 'react-router';
import { client, tokenInAddress } from '@/api/client';
import { enter } from '@/api/workspace';
import { useSession } from '@/app/session';
import { TextField } from '@/forms/Field';
import { Form, FormError, Submit } from '@/forms/Form';
import { Doorway } from '@/ui/Doorway';
import { NewPasswordField } from './parts';

export function SetupPage() {
  const session = useSession().data;
  const form = useForm({ defaultValues: { name: '', email: '', password: '' } });
  if (session?.options.setupNeeded === false || !tokenInAddress()) return <Navigate to="/sign-in" replace />;
  return (
    <Doorway title="Create the first account" lead="It administers this instance, and can invite everyone else.">
      <Form
        form={form}
        leaves
        onSubmit={async (values) => {
          await client.POST('/api/v1/auth/setup', { body: { ...values, token: tokenInAddress() } });
          enter(undefined);
        }}
      >
        <TextField name="name" label="Your name" autoComplete="name" required autoFocus />
        <TextField name="email" label="Email" type="email" autoComplete="username" required />
        <NewPasswordField />
        <FormError />
        <Submit>Create account</Submit>
      </Form>
    </Doorway>
  );
}
