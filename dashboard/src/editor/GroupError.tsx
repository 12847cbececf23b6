import { useRefusal } from '@/forms/useRefusal';
import { Notice } from '@/ui/Notice';

/** Stands where a refusal of a whole rule or split belongs. The form finds it by name, as it does a field. */
export function GroupError({ name }: { name: string }) {
  const message = useRefusal(name);
  return (
    <output name={name} tabIndex={-1} className="col-span-full outline-none empty:absolute">
      {message && <Notice tone="bad">{message}</Notice>}
    </output>
  );
}
