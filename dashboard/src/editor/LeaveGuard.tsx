import { useFormState } from 'react-hook-form';
import { useBeforeUnload, useBlocker } from 'react-router';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';

export function LeaveGuard() {
  const { isDirty, isSubmitting } = useFormState();
  const unsaved = isDirty && !isSubmitting;
  const blocker = useBlocker(unsaved);
  useBeforeUnload((event) => unsaved && event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog title="Leave without saving?" lead="Your changes to this link will be lost." onClose={blocker.reset}>
      <div className="flex justify-end gap-2">
        <Button onClick={blocker.reset}>Keep editing</Button>
        <Button look="danger" onClick={blocker.proceed}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
