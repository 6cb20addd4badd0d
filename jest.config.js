export default {
  preset: 'ts-jest/presets/default-esm',
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testMatch: ['<rootDir>/__tests__/**/*.test.ts?(x)'],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  globalSetup: '<rootDir>/__tests__/support/scratchSetup.js',
  globalTeardown: '<rootDir>/__tests__/support/scratchTeardown.js',
  maxWorkers: '100%',
  // Only a guard against a hang. No test measures time.
  testTimeout: 300_000,
};
