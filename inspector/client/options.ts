export interface InspectorOptions {
  /** The address that `questchart inspect` prints after "Connect apps to:". In Node it can be left out. */
  readonly url?: string;
}

/** XState's inspection events are left untyped here, so that this fits whichever XState the app has. */
export type Inspect = (event: object) => void;

const LOOPBACK = /^ws:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/[^#]*)?$/;

export const isLocalAddress = (url: string): boolean => LOOPBACK.test(url);

export function checkAddress(url: string | undefined): void {
  if (url === undefined || isLocalAddress(url)) return;
  throw new TypeError(
    `inspector({ url }) takes the ws://127.0.0.1 address that questchart inspect prints after "Connect apps to:", not "${url}".`,
  );
}
