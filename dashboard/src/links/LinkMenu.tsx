import { ChartLine, History, Pencil, QrCode } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Link } from '@/api/client';
import { useCan } from '@/app/session';
import { withoutScheme } from '@/ui/format';
import { MenuItem, MenuSeparator, MoreMenu } from '@/ui/Menu';
import { useChanges } from './changes';
import { analyticsPath, linkPath } from './paths';
import { showQr } from './QrDialog';

export function LinkMenu({ link, inList }: { link: Link; inList?: boolean }) {
  return (
    <MoreMenu of={withoutScheme(link.shortUrl)}>
      {inList && <Places link={link} />}
      <ChangeItems links={[link]} />
    </MoreMenu>
  );
}

function Places({ link }: { link: Link }) {
  const navigate = useNavigate();
  const canWrite = useCan('links:write');
  return (
    <>
      <MenuItem icon={Pencil} label={canWrite ? 'Edit' : 'Details'} onSelect={() => void navigate(linkPath(link))} />
      <MenuItem icon={ChartLine} label="Analytics" onSelect={() => void navigate(analyticsPath(link))} />
      <MenuItem icon={History} label="History" onSelect={() => void navigate(`${linkPath(link)}/history`)} />
      {!link.deletedAt && <MenuItem icon={QrCode} label="QR code" onSelect={() => showQr(link)} />}
      {canWrite && <MenuSeparator />}
    </>
  );
}

export function ChangeItems({ links }: { links: Link[] }) {
  return useChanges(links).map((change) => <MenuItem key={change.action} {...change} />);
}
