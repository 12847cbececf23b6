import type { ReactNode } from 'react';
import { FormError, Submit } from '@/forms/Form';

export function SaveBar({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="floating sticky bottom-4 z-10 grid gap-2 p-2">
      <FormError />
      <div className="flex justify-end gap-2">
        {children}
        <Submit>{label}</Submit>
      </div>
    </div>
  );
}
