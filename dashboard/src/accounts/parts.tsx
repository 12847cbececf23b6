import { KeyRound } from 'lucide-react';
import { body, client, type Schemas } from '@/api/client';
import { useAction } from '@/api/queries';
import { TextField } from '@/forms/Field';
import { Button } from '@/ui/Button';

export function NewPasswordField({ name = 'password', label = 'Password' }) {
  return (
    <TextField
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      required
      minLength={12}
      hint="12 characters or more."
    />
  );
}

export function SingleSignOn({ label, purpose = {} }: { label: string; purpose?: Schemas['SingleSignOn'] }) {
  const { run, busy } = useAction();
  const start = async () => location.assign((await body(client.POST('/api/v1/auth/oidc', { body: purpose }))).url);
  return (
    <Button busy={busy} onClick={() => run(start)}>
      <KeyRound className="text-soft" />
      {label}
    </Button>
  );
}
