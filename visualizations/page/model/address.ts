// The reader's choices that outlive a reload are kept in the address, after its `#`. Each game has its own port, so
// local storage would not be shared between games, and would be between tabs.

type Setting = 'theme' | 'machine' | 'filter' | 'left' | 'right' | 'check';

const settings = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const recall = (setting: Setting): string | undefined => settings().get(setting) ?? undefined;

export function remember(setting: Setting, value: string | undefined): void {
  if ((value || undefined) === recall(setting)) return;
  const all = settings();
  if (value) all.set(setting, value);
  else all.delete(setting);
  try {
    history.replaceState(null, '', `${location.href.replace(/#.*/s, '')}#${all}`);
  } catch {
    // A sandboxed frame may refuse, and Safari does after many changes in a row. The choice then lasts until a reload.
  }
}
