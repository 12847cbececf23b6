import type { ReactNode } from 'react';
import type { Link } from '@/api/client';
import { SelectField, TextField, UrlField } from '@/forms/Field';
import { domainChoices, TagsField, useDomains } from '@/links/pickers';
import { LeaveGuard } from './LeaveGuard';
import { LifetimeOptions, OtherOptions, PasswordOptions, UtmOptions } from './options';
import { Preview } from './Preview';
import { RuleOptions } from './RuleOptions';
import { SplitOptions } from './SplitOptions';
import { TitleField } from './TitleField';
import { useCodeCheck } from './useCodeCheck';

/** Without a link, it is the form of a new one. The children stay in view below the fields. */
export function LinkFields({ link, readOnly, children }: { link?: Link; readOnly?: boolean; children: ReactNode }) {
  const domains = domainChoices(useDomains().data ?? []);
  const check = useCodeCheck(link);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem] lg:gap-6">
      <div className="grid grid-cols-1 gap-4">
        <fieldset disabled={readOnly} className="grid min-w-0 grid-cols-1 gap-4">
          <div className="card grid grid-cols-1 gap-4 p-4 sm:grid-cols-2 sm:p-5">
            <UrlField
              name="url"
              label="Destination"
              placeholder="https://example.com/page"
              required
              autoFocus={!link}
              className="col-span-full"
            />
            <SelectField
              name="domain"
              label="Domain"
              choices={{ ...(link && { [link.domain]: link.domain }), ...domains }}
            />
            <TextField
              name="code"
              label="Code"
              placeholder={link ? undefined : 'Random if left empty'}
              required={!!link}
              autoCapitalize="none"
              spellCheck={false}
              hint={check.hint}
              problem={check.problem}
            />
            <TitleField />
            <TagsField />
          </div>
          <div className="card divide-y">
            <UtmOptions />
            <LifetimeOptions />
            <PasswordOptions isSet={link?.hasPassword} />
            <RuleOptions />
            <SplitOptions />
            <OtherOptions />
          </div>
        </fieldset>
        {children}
      </div>
      <Preview shortUrl={check.shortUrl} />
      <LeaveGuard />
    </div>
  );
}
