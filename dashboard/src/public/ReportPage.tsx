import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useSearchParams } from 'react-router';
import { client } from '@/api/client';
import { useSession } from '@/app/session';
import { SelectField, TextArea, UrlField } from '@/forms/Field';
import { Form, FormError, Submit } from '@/forms/Form';
import { Doorway } from '@/ui/Doorway';

const CATEGORIES = {
  phishing: 'Phishing or fraud',
  malware: 'Malware',
  spam: 'Spam',
  illegal: 'Illegal content',
  other: 'Something else',
};

export function ReportPage() {
  // Fetches the CSRF cookie, which a browser that is signed in needs.
  useSession();
  const [search] = useSearchParams();
  const [sent, setSent] = useState(false);
  const form = useForm({ defaultValues: { shortUrl: search.get('url') ?? '', category: 'phishing', details: '' } });
  if (sent) return <Doorway title="Thank you" lead="Your report has reached this service’s administrators." />;
  return (
    <Doorway title="Report a link" lead="Tell this service’s administrators about a short link that does harm.">
      <Form form={form} leaves onSubmit={(body) => client.POST('/api/v1/reports', { body }).then(() => setSent(true))}>
        <UrlField name="shortUrl" label="Short link" required autoFocus />
        <SelectField name="category" label="What is wrong" choices={CATEGORIES} />
        <TextArea name="details" label="Details" hint="Optional, such as where you came across it." />
        <FormError />
        <Submit>Send report</Submit>
      </Form>
    </Doorway>
  );
}
