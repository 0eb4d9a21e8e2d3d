/** States an assumption that the types cannot: a validated world has whatever its parts name. */
export function assume<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
