import childProcess from 'node:child_process';
import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import workerThreads from 'node:worker_threads';

/** Thrown where a module reaches for the network, starts a program that could, or waits too long. */
export class Refusal extends Error {}

export const isRefusal = (error: unknown): boolean =>
  error instanceof Refusal || (error instanceof Error && error.cause instanceof Refusal);

const LOOK_UP = /^(lookup|resolve|reverse)/;

/**
 * Closes this thread's ways to the network, so that a module's own start-up connects to nothing. `fetch`, HTTP and TLS
 * all end in a socket. It guards against accidents, and is no sandbox.
 */
export function goOffline(): void {
  const ways: [object, RegExp, string][] = [
    [net.Socket.prototype, /^connect$/, 'use the network'],
    [net.Server.prototype, /^listen$/, 'use the network'],
    [dgram.Socket.prototype, /^(bind|connect|send)$/, 'use the network'],
    ...[dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype].map(
      (owner): [object, RegExp, string] => [owner, LOOK_UP, 'use the network'],
    ),
    [childProcess, /^(spawn|exec|fork)/, 'start a program'],
    [workerThreads, /^Worker$/, 'start a thread'],
  ];
  for (const [owner, pattern, deed] of ways)
    for (const name of Object.getOwnPropertyNames(owner).filter((each) => pattern.test(each)))
      Reflect.set(owner, name, function () {
        throw new Refusal(`questchart does not let a module ${deed}`);
      });
  syncBuiltinESMExports();
}
