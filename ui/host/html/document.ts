// One HTML file that holds all that it needs, and may fetch nothing.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { escapeLine } from '../../../visualizations/floor-plan/svg-shapes.ts';
import type { PackedPart } from '../../common/page-data.ts';
import { packageFile } from '../package-files.ts';

export interface Code {
  readonly script: string;
  readonly style: string;
}

export interface Contents extends Code {
  readonly title: string;
  readonly about?: string | undefined;
  /** What the script reads as it starts. */
  readonly data: unknown;
  /** Texts that are wanted later or never, and so are compressed. */
  readonly parts?: Readonly<Partial<Record<PackedPart, string>>>;
  /** The code of a document in a frame of this one, which is held to this one's policy too. */
  readonly framed?: Code | undefined;
}

export const builtFile = (name: string): string =>
  readFileSync(packageFile(`dist/published/${name}`), 'utf8');

export const builtCode = (name: string, styleName = name): Code => ({
  script: builtFile(`${name}.js`),
  style: builtFile(`${styleName}.css`),
});

function policyFor(codes: readonly Code[]): string {
  const allowed = (kind: keyof Code): string =>
    codes.map((code) => `'sha256-${createHash('sha256').update(code[kind]).digest('base64')}'`).join(' ');
  return [
    "default-src 'none'",
    `script-src ${allowed('script')}`,
    `style-src ${allowed('style')}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Base64 cannot close its element, whatever an author wrote, and hides spoilers from a glance at the source. */
const embed = (id: string, bytes: Buffer): string =>
  `<script type="text/plain" id="${id}">${bytes.toString('base64')}</script>`;

export function documentOf({ title, about, data, parts = {}, framed, script, style }: Contents): string {
  const icon = readFileSync(packageFile('dist/page/icon.svg'), 'base64');
  const licences = builtFile('NOTICES.txt').replaceAll('<', '&lt;');
  return [
    '<!doctype html>',
    `<html lang="en" data-parts="${Object.keys(parts).join(' ')}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policyFor([{ script, style }, ...(framed ? [framed] : [])])}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">',
    `<title>${escapeLine(title)}</title>`,
    ...(about === undefined ? [] : [`<meta name="description" content="${escapeLine(about)}">`]),
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    `<style>${style}</style>`,
    embed('data', Buffer.from(JSON.stringify(data))),
    '</head>',
    '<body>',
    '<noscript>This page needs JavaScript. It fetches nothing and sends nothing.</noscript>',
    `<script>${script}</script>`,
    // The script does not wait for these.
    ...Object.entries(parts).map(([id, text]) => embed(id, gzipSync(text))),
    `<template id="licences">${licences}</template>`,
    '</body>',
    '</html>\n',
  ].join('\n');
}
