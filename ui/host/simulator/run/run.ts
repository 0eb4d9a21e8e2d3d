import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import globals from 'globals';
import type { Script } from '../../../../inspector/simulate/messages.ts';
import { unknown } from '../../../../inspector/simulate/unknown.ts';
import { RUNTIME } from '../compile/syntax.ts';
import { goOffline } from './offline.ts';
import { Runtime } from './runtime.ts';
import { BUNDLE, mapStacks, placedWords } from './stacks.ts';

/** Node has these too, but they would reach the network, or say what a browser would not. */
const SHADOWED = ['fetch', 'WebSocket', 'EventSource', 'navigator', 'localStorage', 'sessionStorage'];
/** Such as `__DEV__`, which a bundler replaces. */
const BUILD_CONSTANT = /\b__[A-Z][A-Z\d_]*__\b/g;

/** They are the bundle's parameters and not real globals, so that no package takes this thread for a browser. */
function absentGlobals(code: string): Map<string, object> {
  const ofBrowsers = Object.keys({ ...globals.browser, ...globals.webextensions }).filter(
    (name) => !(name in globalThis),
  );
  const reasons = [
    ...[...ofBrowsers, ...SHADOWED].map(
      (name) => [name, `${name} is known only in the running app`] as const,
    ),
    ...[...new Set(code.match(BUILD_CONSTANT))].map(
      (name) => [name, `${name} is filled in by a bundler`] as const,
    ),
  ];
  return new Map(reasons.map(([name, why]) => [name, unknown(name, why)]));
}

/** Runs a bundled module in this thread. What it throws is thrown again with the user's file and line. */
export async function runScript(script: Script): Promise<Runtime> {
  goOffline();
  mapStacks(script.map);
  const runtime = new Runtime(script);
  await runtime.packages.loadAll();
  runtime.watchEnvironment();
  const absent = absentGlobals(script.code);
  const global = new Proxy(globalThis, {
    get: (real, key): unknown => absent.get(String(key)) ?? Reflect.get(real, key),
    set: (real, key, value) => Reflect.set(real, key, value),
  });
  const given = new Map<string, unknown>(absent)
    .set('globalThis', global)
    .set(RUNTIME, runtime)
    .set('require', createRequire(script.file));
  // The inner block lets the bundle declare a name that is also a parameter.
  const code = `(async function (${[...given.keys()].join()}) { 'use strict'; {\n${script.code}\n}})`;
  try {
    const run = runInThisContext(code, { filename: BUNDLE, lineOffset: -1 }) as (
      ...values: unknown[]
    ) => Promise<void>;
    await run(...given.values());
  } catch (error) {
    throw new Error(placedWords(error, runtime.place));
  }
  return runtime;
}
