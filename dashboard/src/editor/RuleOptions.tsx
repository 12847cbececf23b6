import countryCodes from 'i18n-iso-countries/codes.json';
import { ArrowDown, ArrowUp, Plus, Route, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { ChipsField } from '@/forms/ChipsField';
import { TextField, UrlField } from '@/forms/Field';
import { Button, IconButton } from '@/ui/Button';
import { countOf } from '@/ui/format';
import { countryName, languageName } from '@/ui/places';
import { Disclosure } from './Disclosure';
import { GroupError } from './GroupError';
import { ruleValues, type Values } from './values';

const named = (values: string[], name = (value: string) => value) =>
  Object.fromEntries(values.map((value) => [value, name(value)]));

const DEVICES = {
  desktop: 'Desktop',
  mobile: 'Mobile',
  tablet: 'Tablet',
  tv: 'TV',
  console: 'Console',
  wearable: 'Wearable',
};
const SYSTEMS = named(['iOS', 'Android', 'Windows', 'macOS', 'Linux', 'ChromeOS']);
const COUNTRIES = named(
  countryCodes.flatMap((codes) => codes.slice(0, 1)),
  countryName,
);
const LANGUAGES = named(
  'ar bn cs da de el en es fa fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh'.split(' '),
  languageName,
);

export function RuleOptions() {
  const { fields, append, remove, swap } = useFieldArray<Values, 'rules'>({ name: 'rules' });
  return (
    <Disclosure
      icon={Route}
      title="Rules"
      summary={fields.length > 0 && countOf(fields.length, 'rule')}
      lead="Send some visitors elsewhere. The first rule whose conditions all hold is used; a field left empty sets no condition."
    >
      {fields.map(({ id }, index) => (
        <div
          key={id}
          role="group"
          aria-label={`Rule ${index + 1}`}
          className="col-span-full grid grid-cols-1 gap-3 rounded-lg border bg-page p-3 sm:grid-cols-2"
        >
          <div className="col-span-full -my-1 flex items-center">
            <span className="grow font-semibold">Rule {index + 1}</span>
            <IconButton icon={ArrowUp} label="Move up" disabled={index === 0} onClick={() => swap(index, index - 1)} />
            <IconButton
              icon={ArrowDown}
              label="Move down"
              disabled={index === fields.length - 1}
              onClick={() => swap(index, index + 1)}
            />
            <IconButton icon={Trash2} label="Remove the rule" onClick={() => remove(index)} />
          </div>
          <GroupError name={`rules.${index}`} />
          <ChipsField name={`rules.${index}.countries`} label="Countries" placeholder="Any" suggestions={COUNTRIES} />
          <ChipsField name={`rules.${index}.languages`} label="Languages" placeholder="Any" suggestions={LANGUAGES} />
          <ChipsField name={`rules.${index}.devices`} label="Devices" placeholder="Any" suggestions={DEVICES} />
          <ChipsField name={`rules.${index}.os`} label="Systems" placeholder="Any" suggestions={SYSTEMS} />
          <TextField name={`rules.${index}.from`} label="From" type="datetime-local" max="9999-12-31T00:00" />
          <TextField name={`rules.${index}.until`} label="Until" type="datetime-local" max="9999-12-31T00:00" />
          <UrlField name={`rules.${index}.url`} label="Send them to" required />
          <TextField name={`rules.${index}.name`} label="Name in analytics" />
        </div>
      ))}
      <div className="col-span-full">
        <Button small onClick={() => append(ruleValues(), { shouldFocus: false })}>
          <Plus />
          Add a rule
        </Button>
      </div>
    </Disclosure>
  );
}
