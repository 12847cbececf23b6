import { Inbox } from 'lucide-react';
import { client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { Badge, type Tone } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Dialog, openDialog } from '@/ui/Dialog';
import { capitalize, countOf, formatTime } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Empty } from '@/ui/States';

const TONES: Record<string, Tone> = { delivered: 'good', pending: 'warn', failed: 'bad' };
const PAGE = 20;
const POLL_MS = 3_000;

export const showDeliveries = (webhook: Schemas['Webhook']) => void openDialog(<Deliveries webhook={webhook} />);

function describe({ createdAt, attempts, responseStatus, response, status, nextAttemptAt }: Schemas['Delivery']) {
  const facts = [
    formatTime(createdAt),
    attempts > 1 && countOf(attempts, 'attempt'),
    responseStatus && `HTTP ${responseStatus}`,
    status !== 'delivered' && response,
    nextAttemptAt && `Next attempt ${formatTime(nextAttemptAt)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function Deliveries({ webhook: { id, url } }: { webhook: Schemas['Webhook'] }) {
  const { run, busy } = useAction();
  const pages = usePages(
    ['deliveries', id],
    (cursor) =>
      client.GET('/api/v1/webhooks/{id}/deliveries', { params: { path: { id }, query: { cursor, limit: PAGE } } }),
    { pollMs: POLL_MS },
  );
  const retry = (deliveryId: string) =>
    run(() =>
      client.POST('/api/v1/webhooks/{id}/deliveries/{deliveryId}/retry', { params: { path: { id, deliveryId } } }),
    );
  return (
    <Dialog title="Deliveries" lead={url}>
      <div className="rounded-lg border">
        <PagedList pages={pages} empty={<Empty icon={Inbox} title="Nothing has been sent yet" />}>
          {(delivery) => (
            <Row
              key={delivery.id}
              title={delivery.type}
              badges={<Badge tone={TONES[delivery.status]}>{capitalize(delivery.status)}</Badge>}
              detail={describe(delivery)}
            >
              <Button small disabled={busy} onClick={() => retry(delivery.id)}>
                Send again
              </Button>
            </Row>
          )}
        </PagedList>
      </div>
    </Dialog>
  );
}
