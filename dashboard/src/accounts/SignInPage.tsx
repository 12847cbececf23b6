import { useForm } from 'react-hook-form';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { client } from '@/api/client';
import { currentWorkspace, enter } from '@/api/workspace';
import { useSession } from '@/app/session';
import { TextField } from '@/forms/Field';
import { Form, FormError, Submit } from '@/forms/Form';
import { Doorway } from '@/ui/Doorway';
import { Notice } from '@/ui/Notice';
import { oneOf } from '@/ui/useAddress';
import { localPath } from './localPath';
import { SingleSignOn } from './parts';

const FAILURES = {
  'no-account': 'There is no account for that identity. Ask a workspace’s owner for an invitation.',
  'other-account': 'That identity or its email belongs to another account. Sign in with your password instead.',
  'invitation-gone': 'The invitation has been used or has expired.',
  failed: 'Single sign-on did not finish. Try again.',
};

export function SignInPage() {
  const session = useSession().data;
  const [search] = useSearchParams();
  const failure = oneOf(FAILURES, new URLSearchParams(useLocation().hash.slice(1)).get('error'));
  const next = localPath(search.get('next'), location.origin);

  if (session?.me && !failure) return <Navigate to={next} replace />;
  if (session?.options.setupNeeded) {
    return (
      <Doorway title="Welcome to Hopcount" lead="This instance has no account yet.">
        <p>
          Open the link that Hopcount printed when it started, in its terminal or its container’s log. That link creates
          the first account, so that no stranger can.
        </p>
      </Doorway>
    );
  }
  return (
    <Doorway title="Sign in" footer="Forgot your password? Your workspace’s owner can give you a reset link.">
      {failure && <Notice tone="bad">{FAILURES[failure]}</Notice>}
      <SignInForm onSignedIn={() => enter(currentWorkspace(), next)} />
      {session?.options.singleSignOn && <SingleSignOn label={`Continue with ${session.options.singleSignOn}`} />}
    </Doorway>
  );
}

export function SignInForm({ email = '', onSignedIn }: { email?: string; onSignedIn: () => void }) {
  const form = useForm({ defaultValues: { email, password: '' } });
  return (
    <Form form={form} leaves onSubmit={(body) => client.POST('/api/v1/auth/sign-in', { body }).then(onSignedIn)}>
      <TextField name="email" label="Email" type="email" autoComplete="username" required autoFocus />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" required />
      <FormError />
      <Submit>Sign in</Submit>
    </Form>
  );
}
