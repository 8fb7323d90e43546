import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  down: 'M6 9.5l6 6 6-6',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  undo: 'M8 4L3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H10',
  help: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.2 9.3a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1.1-1.5 2M12 17v.1',
  settings:
    'M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  people:
    'M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 5.5 0 0 1 13 0M16 4.8a3.4 3.4 0 0 1 0 6.4M18 15a6 5.5 0 0 1 3.5 5',
  history: 'M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5m0-5v5h5M12 7.5V12l3 2',
  download: 'M12 4v11m-5-4.5 5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9.5l5-5 5 5M5 20h14',
  bulb: 'M9.5 21h5M9 17.5h6c0-3.5 3.5-4.5 3.5-8.5a6.5 6.5 0 1 0-13 0c0 4 3.5 5 3.5 8.5',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  backspace: 'M8 5h14v14H8l-6-7zM12 9l6 6m0-6-6 6',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
