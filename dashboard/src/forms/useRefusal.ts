import { useFormContext, useFormState } from 'react-hook-form';

/** What the API said about this field when the form was last sent. */
export function useRefusal(name: string) {
  return useFormContext().getFieldState(name, useFormState({ name })).error?.message;
}
