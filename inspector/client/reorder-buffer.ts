/** Runs callbacks in the order that their steps began, though a step ends after any step that its actions set off. */
export class ReorderBuffer {
  private readonly slots: { callback?: () => void }[] = [];

  /** Reserves the next slot. Call the returned function with a callback, which runs once every earlier slot's has. */
  reserve(): (callback: () => void) => void {
    const slot: { callback?: () => void } = {};
    this.slots.push(slot);
    return (callback) => {
      slot.callback = callback;
      while (this.slots[0]?.callback) this.slots.shift()?.callback?.();
    };
  }
}
