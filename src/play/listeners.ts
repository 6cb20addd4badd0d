/** Those who want to hear when something changes. `add` has the shape that React's `useSyncExternalStore` asks for. */
export class Listeners {
  private readonly all = new Set<() => void>();

  /** Returns the function that stops listening. */
  readonly add = (listener: () => void): (() => void) => {
    this.all.add(listener);
    return () => this.all.delete(listener);
  };

  notify(): void {
    // A listener may add another, which should hear only of later changes.
    for (const listener of [...this.all]) listener();
  }
}
