import { BookOpen, ChevronsUpDown, Keyboard, LogOut, UserRound } from 'lucide-react';
import { useState } from 'react';
import { Link, NavLink, useLocation, useNavigate } from 'react-router';
import { toast } from 'sonner';
import { client } from '@/api/client';
import { messageOf } from '@/api/problem';
import { enter } from '@/api/workspace';
import { Button } from '@/ui/Button';
import { openDialog } from '@/ui/Dialog';
import { Logo } from '@/ui/Logo';
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '@/ui/Menu';
import { useShortcut } from '@/ui/useShortcut';
import { useCan, useMe } from './session';
import { Shortcuts } from './Shortcuts';
import { chooseTheme, savedTheme, THEMES } from './theme';

export function TopBar() {
  const { pathname } = useLocation();
  const canWrite = useCan('links:write');
  const onLinks = pathname === '/' || pathname.startsWith('/links');
  return (
    <header className="border-b bg-card">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-2 px-4 sm:px-6">
        <Link to="/" aria-label="Hopcount" className="rounded-lg">
          <Logo />
        </Link>
        <WorkspaceMenu />
        <nav aria-label="Main" className="order-last flex h-10 w-full gap-6 sm:order-none sm:ml-4 sm:h-14 sm:w-auto">
          <Link to="/" className="tab" aria-current={onLinks ? 'page' : undefined}>
            Links
          </Link>
          <NavLink to="/analytics" className="tab">
            Analytics
          </NavLink>
          {canWrite && (
            <NavLink to="/import" className="tab">
              Import
            </NavLink>
          )}
          <NavLink to="/settings" className="tab">
            Settings
          </NavLink>
        </nav>
        <PersonMenu />
      </div>
    </header>
  );
}

function WorkspaceMenu() {
  const { workspace, memberships } = useMe();
  const name = <span className="max-w-40 truncate font-semibold">{workspace?.name}</span>;
  if (memberships.length < 2) return <div className="flex h-12 items-center px-1">{name}</div>;
  return (
    <Menu
      align="start"
      trigger={
        <Button look="quiet" className="my-1.5 px-1! text-ink!" title="Switch workspace">
          {name}
          <ChevronsUpDown className="text-soft" />
        </Button>
      }
    >
      <MenuChoices
        label="Workspaces"
        value={workspace?.id}
        choices={Object.fromEntries(memberships.map(({ id, name }) => [id, name]))}
        onChange={enter}
      />
    </Menu>
  );
}

function PersonMenu() {
  const { person, actor } = useMe();
  const navigate = useNavigate();
  const [theme, setTheme] = useState(savedTheme);
  const showShortcuts = () => openDialog(<Shortcuts />);
  useShortcut('?', showShortcuts);
  return (
    <Menu
      trigger={
        <button
          aria-label="Your account"
          className="ml-auto grid size-8 place-items-center rounded-full bg-tint font-semibold text-accent"
        >
          {[...(person?.name ?? actor)][0]?.toUpperCase()}
        </button>
      }
    >
      <div className="px-2 py-1.5">
        <div className="truncate font-medium">{person?.name}</div>
        <div className="caption truncate">{person?.email}</div>
      </div>
      <MenuSeparator />
      <MenuItem icon={UserRound} label="Account" onSelect={() => void navigate('/settings/account')} />
      <MenuItem icon={Keyboard} label="Keyboard shortcuts" onSelect={showShortcuts} />
      <MenuItem icon={BookOpen} label="API reference" onSelect={() => window.open('/api/docs')} />
      <MenuSeparator />
      <MenuChoices
        label="Appearance"
        value={theme}
        choices={THEMES}
        onChange={(chosen) => {
          chooseTheme(chosen);
          setTheme(chosen);
        }}
      />
      <MenuSeparator />
      <MenuItem icon={LogOut} label="Sign out" onSelect={signOut} />
    </Menu>
  );
}

function signOut() {
  client.POST('/api/v1/auth/sign-out').then(
    () => enter(undefined, '/sign-in'),
    (error) => toast.error(messageOf(error)),
  );
}

export const SignOutButton = () => <Button onClick={signOut}>Sign out</Button>;
