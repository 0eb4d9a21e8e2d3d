import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { HISTORY_FILE } from '../../inspector/journal/protocol.ts';
import { reasonOf } from '../../src/util/errors.ts';
import { isFromOwnPage, pathAfter } from './admission.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const SAFETY_HEADERS = {
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const policy = (host: string): string =>
  [
    "default-src 'none'",
    ...['script', 'style', 'img', 'worker'].map((kind) => `${kind}-src 'self'`),
    `connect-src ws://${host}`,
    ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  ].join('; ');

/** Answers requests for the built page. Its files are read once, here, so that no request names a path on disk. */
export function serveBundle(
  folder: string,
  token: string,
  historyPage?: () => Promise<string>,
): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));

  return (request, response) => {
    function answer(status: number, body: string | Buffer, headers: Record<string, string> = {}): void {
      const plain = {
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Security-Policy': "default-src 'none'",
      };
      response.writeHead(status, { ...SAFETY_HEADERS, ...plain, ...headers }).end(body);
    }
    const path = pathAfter(token, request);
    if (path === undefined || !isFromOwnPage(request))
      return answer(403, 'Open the whole address that questchart printed.\n');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answer(405, 'The page can only be read.\n', { Allow: 'GET, HEAD' });
    if (path === '') return answer(308, '', { Location: `/${token}/` });
    if (path === `/${HISTORY_FILE}` && historyPage) {
      const asFile = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Disposition': 'attachment' };
      return void historyPage().then(
        (page) => answer(200, page, asFile),
        (error) => answer(500, `The history could not be saved: ${reasonOf(error)}\n`),
      );
    }
    const name = path === '/' ? '/index.html' : path;
    const file = files.get(name);
    if (!file) return answer(404, 'The page has no such file.\n');
    answer(200, file, {
      'Content-Type': `${TYPES[extname(name)] ?? 'text/plain'}; charset=utf-8`,
      'Content-Security-Policy': policy(request.headers.host ?? ''),
    });
  };
}
