// Reads what `publish` has put in the document beside this script.
import type { PackedPart } from '../common/page-data.ts';

function bytesOf(id: string): Uint8Array<ArrayBuffer> {
  const binary = atob(document.getElementById(id)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export const embeddedData = (): unknown => JSON.parse(new TextDecoder().decode(bytesOf('data')));

export const hasPart = (part: PackedPart): boolean =>
  document.documentElement.dataset.parts?.split(' ').includes(part) ?? false;

/** The parts come after the script, so they may still be on their way. */
export async function unpack(part: PackedPart): Promise<string> {
  if (document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  return new Response(new Response(bytesOf(part)).body?.pipeThrough(new DecompressionStream('gzip'))).text();
}

export const licences = (): string =>
  document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '';
