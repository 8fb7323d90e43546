import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** The tests of the built program that `npm test` runs. It leaves the others to `test:slow`. */
const DIALOGUES = ['test/program/{dialogues,stored}.test.ts'];

/** Tests of the source that start servers, or that compute for several seconds. */
const SLOW = ['{src,test}/**/*.slow.test.ts', 'src/server/**/*.test.ts'];

function project(name: string, include: string[], more = {}): TestProjectInlineConfiguration {
  // No test measures time. The limits only end a hang, so they are generous.
  return { test: { name, include, testTimeout: 180_000, hookTimeout: 180_000, ...more } };
}

export default defineConfig({
  test: {
    // By default a machine with two cores would use only one.
    maxWorkers: '100%',
    projects: [
      project('unit', ['src/**/*.test.ts', 'test/*.test.ts'], { exclude: SLOW }),
      project('dialogues', DIALOGUES),
      project('slow', SLOW),
      project('program', ['test/program/*.test.ts'], { exclude: [...DIALOGUES, ...SLOW] }),
      project('browsers', ['test/browsers/*.test.ts']),
      project('conformance', ['test/conformance/*.test.ts']),
      project('package', ['test/package/*.test.ts'], { globalSetup: 'test/package/pack.ts' }),
    ],
  },
});
