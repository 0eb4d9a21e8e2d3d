/** Whether a key types a character, on a page where no text box has the focus. Space is left to press buttons. */
export function typesCharacter(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Some systems report AltGr as Ctrl and Alt together.
  const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
  return /^\S$/u.test(key) && !isShortcut;
}
