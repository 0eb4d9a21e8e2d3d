export type Unsubscribe = () => void;

export class Listeners<Value> extends Set<(value: Value) => void> {
  readonly listen = (listener: (value: Value) => void): Unsubscribe => {
    this.add(listener);
    return () => void this.delete(listener);
  };

  /** A listener that is added or removed during the call does not get this value. */
  tell(value: Value): void {
    for (const listener of [...this]) if (this.has(listener)) listener(value);
  }
}
