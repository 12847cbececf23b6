import { Button, ButtonLink } from '@/ui/Button';
import { Doorway } from '@/ui/Doorway';

export function NotFound() {
  return (
    <Doorway title="There is no page here" lead="Check the address. Short links have a host of their own.">
      <ButtonLink to="/" look="primary">
        Go to Hopcount
      </ButtonLink>
    </Doorway>
  );
}

export function Crashed() {
  return (
    <Doorway title="This page could not be shown" lead="Hopcount may have been updated since you opened it.">
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Doorway>
  );
}
