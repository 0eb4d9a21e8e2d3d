/** Packages that are published only as ES modules. */
const ES_MODULES = 'fast-string-[a-z-]+|fast-wrap-ansi|string-argv|strip-json-comments';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // Left alone, jest keeps one core back, which on two cores is half of them.
  maxWorkers: '100%',
  // No test may lean on another. To repeat an order, pass the --seed that the run printed.
  randomize: true,
  testTimeout: 60_000,
  setupFiles: ['<rootDir>/test/support/setup.ts'],
  moduleNameMapper: { '^string-argv$': '<rootDir>/node_modules/string-argv/index.js' },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES})/)`],
  transform: {
    [`\\.tsx?$|node_modules.(${ES_MODULES}).*\\.js$`]: [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } } },
    ],
  },
};
