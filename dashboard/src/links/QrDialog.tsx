import { Download } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { apiUrl, type Link } from '@/api/client';
import { buttonClass } from '@/ui/Button';
import { Dialog, openDialog } from '@/ui/Dialog';
import { withoutScheme } from '@/ui/format';
import { Select } from '@/ui/Select';

const INKS = { '000000': 'Black', '08705c': 'Green', '1e40af': 'Blue', '6b21a8': 'Purple', '9f1239': 'Red' };
const SIZES = { '512': '512 px', '1024': '1,024 px', '2048': '2,048 px', '4096': '4,096 px' };

/** Drawn here, so that it can follow a code as it is typed. The marker makes a visit count as a scan. */
export function Qr({ shortUrl, size, ink = '000000' }: { shortUrl: string; size: number; ink?: string }) {
  return (
    <QRCodeSVG
      value={`${shortUrl}?qr`}
      title={`QR code for ${withoutScheme(shortUrl)}`}
      level="M"
      marginSize={3}
      size={size}
      fgColor={`#${ink}`}
      className="shrink-0 rounded-lg border"
    />
  );
}

export const showQr = (link: Link) => void openDialog(<QrDialog link={link} />);

function QrDialog({ link }: { link: Link }) {
  const [color, setColor] = useState('000000');
  const [size, setSize] = useState('1024');
  const download = (format: string, look: 'primary' | 'plain') => (
    <a
      href={apiUrl('/api/v1/links/{id}/qr', { format, size, color }, link.id)}
      download
      className={buttonClass({ look })}
    >
      <Download />
      {format.toUpperCase()}
    </a>
  );
  return (
    <Dialog
      title={withoutScheme(link.shortUrl)}
      lead="Scans are counted apart. A printed code keeps working when you edit the link."
    >
      <div className="grid justify-items-center gap-5">
        <Qr shortUrl={link.shortUrl} size={224} ink={color} />
        <div className="grid w-full grid-cols-2 gap-2 sm:grid-cols-4">
          <Select aria-label="Colour" choices={INKS} value={color} onChange={(event) => setColor(event.target.value)} />
          <Select aria-label="Size" choices={SIZES} value={size} onChange={(event) => setSize(event.target.value)} />
          {download('svg', 'plain')}
          {download('png', 'primary')}
        </div>
      </div>
    </Dialog>
  );
}
