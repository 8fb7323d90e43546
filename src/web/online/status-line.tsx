import type { VNode } from 'preact';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import type { Epilogue } from './epilogue.ts';
import { statusOf } from './status.ts';
import type { Visit } from './visit.ts';
import { words } from './words.ts';
import './status-line.css';

interface StatusLineProps {
  readonly visit: Visit;
  readonly epilogue: Epilogue | undefined;
}

/** A line over the cloth, for the connection and the people. It is always there, so nothing jumps. */
export function StatusLine({ visit, epilogue }: StatusLineProps): VNode {
  const company = visit.sitting.value?.company;
  const trouble =
    visit.problem.value ??
    (visit.connection.value === 'lost' ? words.lost : undefined) ??
    (epilogue?.deals === 'altered' ? words.altered : undefined);
  const status = company ? statusOf(company, epilogue) : words.connecting;
  const keep = epilogue?.keep;
  const watchers = company?.you !== undefined && !epilogue && !trouble ? company.watchers : 0;
  return (
    <div class="status-line" data-trouble={trouble !== undefined}>
      <p role="status">{t(trouble ?? status)}</p>
      {watchers > 0 && <span class="soft">{t(words.watchers(watchers))}</span>}
      {keep && <Button label={words.review} onPress={() => go({ page: 'replay', id: keep() })} />}
    </div>
  );
}
