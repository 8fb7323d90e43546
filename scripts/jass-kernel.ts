import { generateData, generateKernel } from './webassembly.ts';

const SEARCH = new URL('../src/games/jass/search/', import.meta.url);

/** In the order of kernel/form.as.ts. */
export const FORMS = ['schieber', 'coiffeur', 'differenzler'] as const;
export type Form = (typeof FORMS)[number];

export function flagsOf(form: Form): string {
  const common = '-O3 --converge --noAssert --runtime stub --uncheckedBehavior always';
  return `${common} --enable simd --use abort= --use FORM=${FORMS.indexOf(form)}`;
}

export function weightsFileOf(form: Form): URL {
  return new URL(`builds/${form}.bin`, SEARCH);
}

export function habitsFileOf(form: Form): URL {
  return new URL(`builds/${form}-habits.bin`, SEARCH);
}

/** Wraps each form's build of the Jass search, and the weights of its two models, in modules. */
export async function buildJassKernel(): Promise<void> {
  for (const form of FORMS) {
    const module = (part: string): URL => new URL(`builds/${form}-${part}.generated.ts`, SEARCH);
    await generateKernel(module('kernel'), new URL('kernel/', SEARCH), flagsOf(form));
    await generateData(module('weights'), weightsFileOf(form));
    await generateData(module('habits'), habitsFileOf(form));
  }
}
