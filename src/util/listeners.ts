export type Unsubscribe = () => void;

export class Listeners<Value> extends Set<(value: Value) => void> {
  readonly listen = (listener: (value: Value) => void): Unsubscribe => {
    this.add(listener);
    return () => void this.delete(listener);
  };

  /** One that is added meanwhile does not hear this value, nor does one that is removed. */
  tell(value: Value): void {
    for (const listener of [...this]) if (this.has(listener)) listener(value);
  }
}
