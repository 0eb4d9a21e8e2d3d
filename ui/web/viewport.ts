/**
 * Keeps an element to what a phone's keyboard leaves of the screen. Safari covers the page instead of shrinking it.
 * Call it while the element is empty: until a phone has been measured, it lays a page out at a desktop's width.
 */
export function fitViewport({ style }: HTMLElement): void {
  const viewport = visualViewport;
  if (!viewport) return;
  const fit = (): void => {
    const isCovered = viewport.height < document.documentElement.clientHeight - 1 && viewport.scale < 1.01;
    style.height = isCovered ? `${viewport.height}px` : '';
    style.top = isCovered ? `${viewport.offsetTop}px` : '';
  };
  fit();
  for (const change of ['resize', 'scroll']) viewport.addEventListener(change, fit);
}
/** As in the styles: the width from which the map stands beside the game, and so is open at first. */
export const isWide = (): boolean => matchMedia('(min-width: 860px)').matches;
