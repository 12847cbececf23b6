import { Pencil, Plus, Trash2 } from 'lucide-react';
import { client, type Schemas } from '@/api/client';
import { useCan, useMe } from '@/app/session';
import { TextField, UrlField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { useDomains } from '@/links/pickers';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { withoutScheme } from '@/ui/format';
import { Row } from '@/ui/List';
import { MenuItem, MoreMenu } from '@/ui/Menu';
import { Section } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { UnknownCodes } from './UnknownCodes';

type Domain = Schemas['Domain'];

export const addDomain = (workspace?: Schemas['Workspace']) =>
  ask({
    title: workspace ? `Give ${workspace.name} a domain` : 'Add a domain',
    lead: 'Point its DNS at the server that answers your short links, and give your gateway a certificate for it.',
    action: 'Add domain',
    values: { domain: '' },
    fields: <TextField name="domain" label="Domain" placeholder="go.example.com" autoCapitalize="none" required />,
    onSubmit: ({ domain }) => client.POST('/api/v1/domains', { body: { domain, workspaceId: workspace?.id } }),
    done: 'Domain added',
  });

const edit = ({ domain, name, rootUrl, notFoundUrl }: Domain) =>
  ask({
    title: `Redirects for ${name}`,
    lead: 'Where a field is empty, visitors see a plain page.',
    action: 'Save',
    values: { rootUrl: rootUrl ?? '', notFoundUrl: notFoundUrl ?? '' },
    fields: (
      <>
        <UrlField name="rootUrl" label="The bare domain leads to" />
        <UrlField name="notFoundUrl" label="Unknown codes lead to" />
      </>
    ),
    onSubmit: (urls) =>
      client.PUT('/api/v1/domains/{domain}', {
        params: { path: { domain } },
        body: { rootUrl: urls.rootUrl || null, notFoundUrl: urls.notFoundUrl || null },
      }),
  });

const remove = ({ domain, name }: Domain) =>
  ask({
    title: `Remove ${name}?`,
    lead: 'All its links stop working. They are kept, and work again if the domain is added again.',
    action: 'Remove',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/domains/{domain}', { params: { path: { domain } } }),
  });

function describe({ rootUrl, notFoundUrl }: Domain) {
  const parts = [
    rootUrl && `Bare domain → ${withoutScheme(rootUrl)}`,
    notFoundUrl && `Unknown codes → ${withoutScheme(notFoundUrl)}`,
  ];
  return parts.filter(Boolean).join(' · ') || 'Unknown codes show a plain page.';
}

export function Domains() {
  const { instanceAdmin } = useMe();
  const admin = useCan('admin');
  return (
    <>
      <Section
        title="Domains"
        lead={`Each domain has its own codes.${instanceAdmin ? '' : ' The instance’s administrators can add more.'}`}
        action={
          instanceAdmin && (
            <Button onClick={() => addDomain()}>
              <Plus />
              Add domain
            </Button>
          )
        }
      >
        <Loaded query={useDomains()}>
          {(domains) => (
            <ul className="divide-y">
              {domains.map((domain) => (
                <Row
                  key={domain.domain}
                  title={domain.name}
                  badges={domain.isDefault && <Badge>Default</Badge>}
                  detail={describe(domain)}
                >
                  {(domain.isDefault ? instanceAdmin : admin) && (
                    <MoreMenu of={domain.name}>
                      <MenuItem icon={Pencil} label="Edit redirects" onSelect={() => edit(domain)} />
                      {!domain.isDefault && (
                        <MenuItem icon={Trash2} label="Remove" danger onSelect={() => remove(domain)} />
                      )}
                    </MoreMenu>
                  )}
                </Row>
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
      <UnknownCodes />
    </>
  );
}
