// Runs a test file inside this one, to watch what it covers, or to try it on hundreds of mutants in one process.
import { format } from 'node:util';

const withEach = (declare) =>
  Object.assign(declare, {
    each: (rows) => (name, body) => {
      for (const row of rows) {
        const values = Array.isArray(row) ? row : [row];
        declare(format(name, ...values.slice(0, name.split('%').length - 1)), () => body(...values));
      }
    },
  });

function collect(file, modules) {
  const tests = [];
  let hooks = [];
  const { describe, test, beforeEach } = globalThis;
  Object.assign(globalThis, {
    beforeEach: (hook) => hooks.push(hook),
    test: withEach((name, body) => tests.push({ name, body, hooks })),
    describe: withEach((_, body) => {
      const outer = hooks;
      hooks = [...outer];
      body();
      hooks = outer;
    }),
  });
  try {
    for (const [path, exports] of Object.entries(modules)) jest.doMock(path, () => exports);
    jest.resetModules();
    jest.requireActual(file);
  } finally {
    for (const path of Object.keys(modules)) jest.dontMock(path);
    Object.assign(globalThis, { describe, test, beforeEach });
  }
  return tests;
}

/** The first test of the file to fail, and why, when it is given these modules in place of the real ones. */
export function firstFailure(file, modules) {
  const tests = collect(file, modules);
  if (tests.length === 0) throw new Error(`${file} has no tests.`);
  for (const { name, body, hooks } of tests) {
    try {
      for (const step of [...hooks, body]) step();
    } catch (error) {
      return `${name}: ${error.message}`;
    }
  }
  return undefined;
}
