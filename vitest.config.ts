import { defineConfig } from 'vitest/config';

// No test measures time: the limits only end a hang, so they are generous.
const patient = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // By default a machine with two cores would use only one.
    maxWorkers: '100%',
    projects: [
      { test: { ...patient, name: 'unit', include: ['src/**/*.test.ts', 'test/*.test.ts'] } },
      { test: { ...patient, name: 'program', include: ['test/program/*.test.ts'] } },
      { test: { ...patient, name: 'browsers', include: ['test/browsers/*.test.ts'] } },
      { test: { ...patient, name: 'conformance', include: ['test/conformance/*.test.ts'] } },
      {
        test: {
          ...patient,
          name: 'package',
          include: ['test/package/*.test.ts'],
          // Packing builds anew, which would pull the types from under the other file.
          fileParallelism: false,
        },
      },
    ],
  },
});
