import { clsx } from 'clsx';
import type { ComponentType } from 'react';
import { Navigate, NavLink, Outlet, useNavigate, useParams } from 'react-router';
import { useMe, type Scope } from '@/app/session';
import { Shares } from '@/shares/Shares';
import { PageHeader } from '@/ui/Page';
import { Select } from '@/ui/Select';
import { Account } from './Account';
import { AnonymousLinks } from './AnonymousLinks';
import { Blocklist } from './Blocklist';
import { Checks } from './Checks';
import { Domains } from './Domains';
import { Instance } from './Instance';
import { Keys } from './Keys';
import { Members } from './Members';
import { Reports } from './Reports';
import { Tags } from './Tags';
import { Webhooks } from './Webhooks';
import { Workspace } from './Workspace';

const SECTIONS: { path: string; name: string; Content: ComponentType; needs?: Scope | 'instance' }[] = [
  { path: 'workspace', name: 'Workspace', Content: Workspace, needs: 'admin' },
  { path: 'domains', name: 'Domains', Content: Domains },
  { path: 'tags', name: 'Tags', Content: Tags, needs: 'links:write' },
  { path: 'checks', name: 'Dead links', Content: Checks, needs: 'links:write' },
  { path: 'members', name: 'Members', Content: Members, needs: 'admin' },
  { path: 'shares', name: 'Share links', Content: Shares, needs: 'links:write' },
  { path: 'keys', name: 'API keys', Content: Keys, needs: 'admin' },
  { path: 'webhooks', name: 'Webhooks', Content: Webhooks, needs: 'admin' },
  { path: 'account', name: 'Your account', Content: Account },
  { path: 'instance', name: 'People and workspaces', Content: Instance, needs: 'instance' },
  { path: 'blocklist', name: 'Blocklist', Content: Blocklist, needs: 'instance' },
  { path: 'reports', name: 'Abuse reports', Content: Reports, needs: 'instance' },
  { path: 'anonymous', name: 'Strangers’ links', Content: AnonymousLinks, needs: 'instance' },
];

function useSections() {
  const { scopes, instanceAdmin } = useMe();
  return SECTIONS.filter(({ needs }) => !needs || (needs === 'instance' ? instanceAdmin : scopes.includes(needs)));
}

export function SettingsPage() {
  const sections = useSections();
  const navigate = useNavigate();
  const { section = '' } = useParams();
  return (
    <>
      <PageHeader title="Settings" />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[13rem_minmax(0,1fr)] md:gap-8">
        <Select
          aria-label="Section"
          className="md:hidden"
          value={section}
          choices={Object.fromEntries(sections.map(({ path, name }) => [path, name]))}
          onChange={(event) => void navigate(`/settings/${event.target.value}`)}
        />
        <nav aria-label="Settings" className="grid gap-0.5 max-md:hidden">
          {sections.map(({ path, name }) => (
            <div key={path}>
              {path === 'instance' && (
                <p className="mt-3 border-t px-3 pt-4 pb-1.5 text-xs text-soft">The whole instance</p>
              )}
              <NavLink
                to={`/settings/${path}`}
                className={({ isActive }) =>
                  clsx('block rounded-lg px-3 py-1.5', isActive ? 'bg-tint font-medium text-accent' : 'hover:bg-sunken')
                }
              >
                {name}
              </NavLink>
            </div>
          ))}
        </nav>
        <div className="grid grid-cols-1 gap-4">
          <Outlet />
        </div>
      </div>
    </>
  );
}

export function SettingsSection() {
  const sections = useSections();
  const { section } = useParams();
  const found = sections.find(({ path }) => path === section);
  return found ? <found.Content /> : <Navigate to={`/settings/${sections[0]?.path}`} replace />;
}
