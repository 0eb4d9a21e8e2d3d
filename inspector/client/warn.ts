/** Tells the app's developer. A test setup may have made the console throw, which must not reach the app. */
export function warn(text: string): void {
  try {
    console.warn(`questchart: ${text}`);
  } catch {
    // There is nowhere else to say it.
  }
}
