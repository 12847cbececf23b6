import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { Button, IconButton } from './Button';

/** Browsers keep the clipboard from pages on plain HTTP, so there the text is offered in a prompt. */
export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt('Copy this:', text);
    return false;
  }
}

export function copyAndSay(text: string) {
  void copy(text).then((copied) => copied && toast.success('Copied'));
}

interface Props {
  text: string;
  iconOnly?: boolean;
  autoFocus?: boolean;
  className?: string;
}

export function CopyButton({ text, iconOnly, ...rest }: Props) {
  const [copied, setCopied] = useState(false);
  const Icon = copied ? Check : Copy;
  const onClick = () => {
    void copy(text).then(setCopied);
    setTimeout(() => setCopied(false), 2000);
  };
  return iconOnly ? (
    <IconButton icon={Icon} label={copied ? 'Copied' : 'Copy the short link'} onClick={onClick} {...rest} />
  ) : (
    <Button look="primary" onClick={onClick} {...rest}>
      <Icon />
      {copied ? 'Copied' : 'Copy'}
    </Button>
  );
}

export function CopyField({ label, text, autoFocus }: { label: string; text: string; autoFocus?: boolean }) {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.target.select()}
        className="control bg-page font-mono text-[13px]"
      />
      <CopyButton text={text} autoFocus={autoFocus} />
    </div>
  );
}
