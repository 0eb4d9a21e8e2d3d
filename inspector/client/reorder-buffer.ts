/** Keeps reports in the order that their steps began. A step ends after any that its actions set off. */
export class ReorderBuffer {
  private readonly waiting: { tell?: () => void }[] = [];

  /** Takes the next place. What is then given to the result runs once all before it have. */
  take(): (tell: () => void) => void {
    const place: { tell?: () => void } = {};
    this.waiting.push(place);
    return (tell) => {
      place.tell = tell;
      while (this.waiting[0]?.tell) this.waiting.shift()?.tell?.();
    };
  }
}
