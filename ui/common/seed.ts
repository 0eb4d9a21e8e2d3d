/** Short enough to read off a status line and type again. */
export function drawSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
