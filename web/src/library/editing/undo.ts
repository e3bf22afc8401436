import { batch, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const MOST_UNDOS = 200;

/** The earlier and later values of a signal. Changes to one `field`, one after another, are undone together. */
export class UndoHistory<T> {
  readonly past = signal<T[]>([]);
  readonly future = signal<T[]>([]);
  lastField: string | undefined;

  constructor(
    private readonly now: Signal<T>,
    private readonly onStep: () => void,
  ) {}

  continues(field: string | undefined): boolean {
    return !!field && field === this.lastField;
  }

  /** Takes note of a change from `before`. */
  note(before: T, field?: string, most = MOST_UNDOS) {
    if (!this.continues(field))
      this.past.value = [...this.past.value, before].slice(-Math.min(most, MOST_UNDOS));
    this.future.value = [];
    this.lastField = field;
  }

  undo = () => this.step(this.past, this.future);
  redo = () => this.step(this.future, this.past);

  private step(from: Signal<T[]>, to: Signal<T[]>) {
    const value = from.value.at(-1);
    if (value === undefined) return;
    this.lastField = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.now.value];
      this.now.value = value;
      this.onStep();
    });
  }
}

/** The usual keys for undo, redo and save. */
export function useEditingKeys<T>({ undo, redo }: UndoHistory<T>, save: () => unknown) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const letter = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
      if (letter === "s") save();
      else if (letter === "y" || (letter === "z" && event.shiftKey)) redo();
      else if (letter === "z") undo();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
