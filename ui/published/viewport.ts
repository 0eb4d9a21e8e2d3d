/** Keeps an element to what a phone's keyboard leaves of the screen. Safari covers the page instead of shrinking it. */
export function fitViewport({ style }: HTMLElement): void {
  const viewport = visualViewport;
  if (!viewport) return;
  for (const change of ['resize', 'scroll']) {
    viewport.addEventListener(change, () => {
      const isCovered = viewport.scale < 1.01 && viewport.height < document.documentElement.clientHeight - 1;
      style.height = isCovered ? `${viewport.height}px` : '';
      style.top = isCovered ? `${viewport.offsetTop}px` : '';
    });
  }
}
/** As in the styles: the width from which a panel stands beside the game, and so is open at first. */
export const isWide = (): boolean => matchMedia('(min-width: 860px)').matches;
