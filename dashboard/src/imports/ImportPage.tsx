import { useParams } from 'react-router';
import { ButtonLink } from '@/ui/Button';
import { PageHeader } from '@/ui/Page';
import { ImportProgress } from './ImportProgress';
import { NewImport } from './NewImport';

export function ImportPage() {
  const { id } = useParams();
  return (
    <>
      <PageHeader
        title="Import"
        lead="Codes, dates and old click totals are kept. Importing a file twice adds nothing."
      />
      <div className="grid grid-cols-1 gap-4">
        {id ? (
          <ImportProgress id={id}>
            {() => (
              <>
                <ButtonLink to="/import">Import another file</ButtonLink>
                <ButtonLink to="/" look="primary">
                  See the links
                </ButtonLink>
              </>
            )}
          </ImportProgress>
        ) : (
          <NewImport />
        )}
      </div>
    </>
  );
}
