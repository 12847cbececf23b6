import { useId, type ReactNode } from 'react';

export const PageTitle = ({ title }: { title: string }) => <title>{`${title} · Hopcount`}</title>;

export function PageHeader({ title, lead, children }: { title: string; lead?: ReactNode; children?: ReactNode }) {
  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-x-4 gap-y-3">
      <PageTitle title={title} />
      <div className="min-w-0">
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {lead && <p className="mt-0.5 line-clamp-2 text-soft wrap-anywhere">{lead}</p>}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}

export function Section(props: { title: string; lead?: ReactNode; action?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card min-w-0">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3 border-b px-4 py-3.5">
        <div className="min-w-0 flex-1 basis-36">
          <h2 id={id} className="font-semibold">
            {props.title}
          </h2>
          {props.lead && <p className="caption mt-0.5 max-w-prose">{props.lead}</p>}
        </div>
        {props.action}
      </div>
      {props.children}
    </section>
  );
}
