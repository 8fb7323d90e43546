import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { toChildArray, type VNode } from 'preact';
import { normalizePath, type Plugin } from 'vite';

const MODULE = 'virtual:card-art';
const PACKAGE = '@letele/playing-cards';

/** The package's letter for each court rank. */
const COURTS = { j: 11, q: 12, k: 13 } as const;

/** The package prints in screen primaries; these inks sit better beside the pips. */
const INKS: Readonly<Record<string, string>> = {
  red: '#c62330',
  '#44F': '#27407c',
  '#FC4': '#eebb4d',
};

/** Where the figure lies on the package's card, whose origin is the centre. */
const FIGURE = { left: -82.4, top: -130.4, width: 164.8, height: 260.8 } as const;

type Attributes = Readonly<Record<string, string | number | undefined>>;

interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly Shape[];
}

type Pack = Readonly<Record<string, (properties: object) => VNode>>;

/**
 * Provides `virtual:card-art`: the address of each court figure, by card code. The figures are
 * Adrian Kennard's (CC0), and become assets of their own, so no script carries them.
 */
export function cardArt(): Plugin {
  let folder = '';
  return {
    name: 'tapis:card-art',
    configResolved({ cacheDir }) {
      folder = join(cacheDir, 'card-art');
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      await mkdir(folder, { recursive: true });
      const figures = await courtFigures();
      const imports = [...figures].map(async ([card, svg]) => {
        const file = join(folder, `${card}.svg`);
        // Renamed into place, since another build may be reading the same file.
        await writeFile(`${file}.${process.pid}`, svg);
        await rename(`${file}.${process.pid}`, file);
        return `import ${card} from ${JSON.stringify(`${normalizePath(file)}?no-inline`)};`;
      });
      const lines = await Promise.all(imports);
      return `${lines.join('\n')}\nexport default { ${[...figures.keys()].join(', ')} };`;
    },
  };
}

async function courtFigures(): Promise<Map<string, string>> {
  const pack = await loadPack();
  const figures = new Map<string, string>();
  for (const suit of 'SDCH') {
    for (const [letter, rank] of Object.entries(COURTS)) {
      const draw = pack[suit + letter];
      if (!draw) throw new Error(`${PACKAGE} has no card ${suit}${letter}`);
      figures.set(`${suit}${rank}`, figureOf(shapeOf(draw({}))));
    }
  }
  return figures;
}

/** The package holds React components only. Bundled with Preact in React's place, they return plain trees. */
async function loadPack(): Promise<Pack> {
  const { outputFiles } = await build({
    entryPoints: [PACKAGE],
    alias: { react: 'preact' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

function shapeOf({ type, props: { children, ...attributes } }: VNode): Shape {
  const elements = toChildArray(children).filter((child) => typeof child === 'object');
  return { tag: String(type), attributes, children: elements.map(shapeOf) };
}

/** The figure alone, without the package's frame, pips and indices. */
function figureOf({ children }: Shape): string {
  const definitions = children.filter(({ tag }) => tag === 'defs');
  const layers = children.filter(({ attributes }) => attributes.width === FIGURE.width);
  // The largest pip marks the corner that the figure leaves free, and the index needs it on the left.
  const pip = children.findLast(({ attributes }) => Number(attributes.width) > 40);
  const mirror = Number(pip?.attributes.x) > 0 ? ' transform="scale(-1 1)"' : '';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${Object.values(FIGURE).join(' ')}"`,
    ` preserveAspectRatio="none">${definitions.map(markup).join('')}`,
    `<g${mirror}>${layers.map(markup).join('')}</g></svg>`,
  ].join('');
}

function markup({ tag, attributes, children }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => attribute(name, String(value)));
  return `<${tag}${written.join('')}>${children.map(markup).join('')}</${tag}>`;
}

function attribute(name: string, value: string): string {
  if (name === 'xlinkHref') return ` href="${value}"`;
  if (name === 'd') return ` d="${shortened(value)}"`;
  const dashed = name.replace(/^(stroke|fill|clip)([A-Z])/, (_, a, b) => `${a}-${b.toLowerCase()}`);
  return ` ${dashed}="${INKS[value] ?? value}"`;
}

/** One decimal is finer than any screen. Steps are relative, so rounding harder would add up. */
function shortened(path: string): string {
  return path
    .replace(/-?\d*\.\d+/g, (number) => ` ${Number(Number(number).toFixed(1))}`)
    .replace(/\s+(?=[\s-])|(?<=[a-z])\s+/gi, '');
}
