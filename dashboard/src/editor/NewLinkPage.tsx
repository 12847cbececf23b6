import { useForm } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router';
import { toast } from 'sonner';
import { body, client, type Link } from '@/api/client';
import { Form } from '@/forms/Form';
import { linkPath } from '@/links/paths';
import { useDomains } from '@/links/pickers';
import { ButtonLink } from '@/ui/Button';
import { PageHeader } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { LinkFields } from './LinkFields';
import { BackToLinks } from './LinkPage';
import { SaveBar } from './SaveBar';
import { patchBetween, valuesOf, type Values } from './values';

export function NewLinkPage() {
  const given = useLocation().state as Partial<Link> | null;
  return (
    <>
      <BackToLinks />
      <PageHeader title="New link" />
      <Loaded query={useDomains()}>
        {(domains) => <NewLinkForm start={{ ...given, domain: given?.domain ?? domains[0]?.domain }} />}
      </Loaded>
    </>
  );
}

function NewLinkForm({ start }: { start: Partial<Link> }) {
  const form = useForm({ defaultValues: valuesOf(start) });
  const navigate = useNavigate();

  async function create(values: Values) {
    const fields = { ...patchBetween(valuesOf({}), values), reuse: false };
    const link = await body(client.POST('/api/v1/links', { body: fields }));
    toast.success('Link created');
    await navigate(linkPath(link), { replace: true });
  }

  return (
    <Form form={form} onSubmit={create}>
      <LinkFields>
        <SaveBar label="Create link">
          <ButtonLink to="/">Cancel</ButtonLink>
        </SaveBar>
      </LinkFields>
    </Form>
  );
}
