import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const drawToken = (): string => randomBytes(16).toString('hex');

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}

/** A name that another site has pointed at this address fails here, as the browser sends that name. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  const ports = socket.localPort === 80 ? ['', ':80'] : [`:${socket.localPort}`];
  return ports.some((port) => headers.host === `127.0.0.1${port}` || headers.host === `localhost${port}`);
}

/** Browsers name the page behind a request. Other programs name none, and have only the token to show. */
export const isFromOwnPage = ({ headers }: IncomingMessage): boolean =>
  headers.origin === undefined || headers.origin === `http://${headers.host}`;

/** Browsers keep every name under `localhost` on this computer. Node asks DNS, so `--attach` takes no such name. */
const isLocalPage = (origin: URL): boolean => isLoopback(origin) || origin.hostname.endsWith('.localhost');

/** An app under development may be a page on another local port. It can write to us, but reads nothing. */
export const isFromThisComputer = ({ headers: { origin } }: IncomingMessage): boolean =>
  origin === undefined || (URL.canParse(origin) && isLocalPage(new URL(origin)));

/** What follows `/TOKEN` in the path, or nothing if the host or the token is wrong. */
export function pathAfter(token: string, request: IncomingMessage): string | undefined {
  const [, given = '', rest = ''] = /^\/([^/?]*)([^?]*)/.exec(request.url ?? '') ?? [];
  const [expected, actual] = [Buffer.from(token), Buffer.from(given)];
  const isRight = expected.length === actual.length && timingSafeEqual(expected, actual);
  return isRight && isOwnHost(request) ? rest : undefined;
}
