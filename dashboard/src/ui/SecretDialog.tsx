import { CopyField } from './Copy';
import { Dialog, openDialog } from './Dialog';

/** For what the API shows only once. */
export function showSecret(title: string, lead: string, secret: string) {
  openDialog(
    <Dialog title={title} lead={`${lead} Copy it now: it is not shown again.`}>
      <CopyField label={title} text={secret} autoFocus />
    </Dialog>,
  );
}
