import { useForm } from 'react-hook-form';
import { api, body, client, tokenInAddress } from '@/api/client';
import { messageOf } from '@/api/problem';
import { enter } from '@/api/workspace';
import { useSession } from '@/app/session';
import { TextField } from '@/forms/Field';
import { Form, FormError, Submit } from '@/forms/Form';
import { Doorway } from '@/ui/Doorway';
import { NewPasswordField, SingleSignOn } from './parts';
import { SignInForm } from './SignInPage';

export function InvitationPage() {
  const token = tokenInAddress();
  const session = useSession();
  const { data: offer, error } = api.useQuery(
    'post',
    '/api/v1/auth/invitation/preview',
    { body: { token } },
    { enabled: session.isSuccess },
  );
  const form = useForm<{ name?: string; password?: string }>();

  const failure = error ?? session.error;
  if (failure) return <Doorway title="This invitation cannot be opened" lead={messageOf(failure)} />;
  if (!offer || !session.data) return null;

  const { me, options } = session.data;
  const mustSignIn = offer.hasAccount && me?.person?.email.toLowerCase() !== offer.email.toLowerCase();
  return (
    <Doorway
      title={`Join ${offer.workspaceName}`}
      lead={`${offer.email} is invited as ${offer.role === 'viewer' ? 'a' : 'an'} ${offer.role}.${mustSignIn ? ' Sign in to accept.' : ''}`}
    >
      {mustSignIn ? (
        <SignInForm email={offer.email} onSignedIn={() => location.reload()} />
      ) : (
        <Form
          form={form}
          leaves
          onSubmit={async (values) =>
            enter((await body(client.POST('/api/v1/auth/invitation', { body: { ...values, token } }))).id)
          }
        >
          {!offer.hasAccount && (
            <>
              <TextField name="name" label="Your name" autoComplete="name" required autoFocus />
              <NewPasswordField />
            </>
          )}
          <FormError />
          <Submit>Accept invitation</Submit>
        </Form>
      )}
      {options.singleSignOn && (
        <SingleSignOn label={`Continue with ${options.singleSignOn}`} purpose={{ invitation: token }} />
      )}
    </Doorway>
  );
}
