import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { Button } from '../ui/button.tsx';
import { connectionAdvice } from './notices.ts';
import { Page } from './page.tsx';
import { t } from './settings.ts';

const words = {
  title: text('Page unavailable', 'Page indisponible', 'Seite nicht verfügbar'),
  retry: text('Try again', 'Réessayer', 'Nochmals versuchen'),
};

/** A page that has to be fetched first. Meanwhile `page.css` shows the logo. */
export function Lazy({ load }: { readonly load: () => Promise<VNode> }): VNode | undefined {
  const [page, setPage] = useState<VNode>();
  useLayoutEffect(() => {
    load().then(setPage, (error: unknown) => {
      if (!(error instanceof InputError)) console.error(error);
      setPage(<Failure error={error} />);
    });
  }, []);
  return page;
}

export function Failure({ error }: { readonly error: unknown }): VNode {
  return (
    <Page title={words.title} back={{ page: 'home' }}>
      {error instanceof InputError ? (
        <p class="problem">{t(error.text)}</p>
      ) : (
        <>
          <p>{t(connectionAdvice)}</p>
          <p>
            {/* A browser remembers a failed import, so only a reload tries it again. */}
            <Button look="primary" label={words.retry} onPress={() => location.reload()} />
          </p>
        </>
      )}
    </Page>
  );
}
