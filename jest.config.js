export default {
  preset: 'ts-jest/presets/default-esm',
  resolver: '<rootDir>/__tests__/support/resolver.cjs',
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts?(x)'],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  globalSetup: '<rootDir>/__tests__/support/scratchSetup.js',
  globalTeardown: '<rootDir>/__tests__/support/scratchTeardown.js',
  // The jest script also gives V8 a larger nursery, which saves a fifth of the time.
  maxWorkers: '100%',
  // A busy machine needs more than the usual half second to free a worker's heap. A handle left open still shows.
  workerGracefulExitTimeout: 10_000,
  // Only a guard against a hang. No test measures time.
  testTimeout: 300_000,
};
