export interface Key {
  /**
   * A typed character is its own name (`a`, `A`, `?`, `é`), but for `space`. Others are `enter`, `escape`,
   * `tab`, `backspace`, `delete`, `up`, `home`, `pageup`, `f1`…, after any of `ctrl-`, `alt-`, `shift-`.
   */
  readonly name: string;
  /** What it types, which is nothing for most named keys. */
  readonly text: string;
}
