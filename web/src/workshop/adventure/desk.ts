/** Ties the text to its saving, its checking and what is drawn of it. */
import { computed, signal } from "@preact/signals";
import { ask, messageOf } from "../calls";
import { Code } from "./code";
import { completions, type Shape } from "./completions";
import type { Draft } from "./draft";
import type { Proof, Section, Sketch } from "./types.gen";

const [PAUSE_MS, RETRY_MS] = [300, 5000];

export class Desk {
  readonly proof = signal<Proof | undefined>(undefined);
  /** Why the text could not be checked. */
  readonly failure = signal("");
  /** The last good one. */
  readonly sketch = signal<Sketch | undefined>(undefined);
  readonly section = signal<Section | undefined>(undefined);
  private readonly lastScene = signal<Section | undefined>(undefined);
  /** The scene that the cursor is in or was last in, or else the first. */
  readonly stop = computed(() => {
    const stops = this.sketch.value?.stops;
    return stops?.find(({ id }) => id === this.lastScene.value?.id) ?? stops?.[0];
  });
  code?: Code;
  private schema?: Shape;
  private timer = 0;
  private isChecking = false;

  constructor(private readonly draft: Draft) {}

  open(host: HTMLElement) {
    const known = () => ({ schema: this.schema, sketch: this.sketch.peek(), act: this.stop.peek()?.act });
    this.code = new Code(host, this.draft.text, completions(known), {
      onText: (text) => {
        this.draft.write(text);
        this.checkIn(PAUSE_MS);
      },
      onSection: (section) => {
        if (section?.subject === "scene") this.lastScene.value = section;
        this.section.value = section;
      },
      onSave: () => this.draft.save(),
    });
    this.check();
    fetch("/adventure.schema.json")
      .then(async (response) => {
        this.schema = await response.json();
      })
      .catch(() => undefined); // Only the completions need it.
  }

  close() {
    clearTimeout(this.timer);
    this.code?.view.destroy();
    this.code = undefined;
    this.draft.close();
  }

  private checkIn(milliseconds: number) {
    clearTimeout(this.timer);
    if (this.code) this.timer = setTimeout(() => this.check(), milliseconds);
  }

  /** One at a time, so that a long adventure cannot pile work on a server that has a game to run. */
  private async check() {
    if (this.isChecking) return this.checkIn(PAUSE_MS);
    const { text } = this.draft;
    this.isChecking = true;
    try {
      const proof = await ask<Proof>("/adventure/proof", {}, new Blob([text]));
      if (text === this.draft.text) this.show(proof);
    } catch (error) {
      this.failure.value = messageOf(error);
      this.checkIn(RETRY_MS);
    } finally {
      this.isChecking = false;
    }
  }

  private show(proof: Proof) {
    const { sketch } = proof;
    const isBetter = sketch !== null && (sketch.is_whole || !this.sketch.peek()?.is_whole);
    this.failure.value = "";
    this.proof.value = proof;
    if (isBetter) this.sketch.value = sketch;
    this.code?.mark(proof.problems, isBetter ? sketch.sections : undefined);
  }
}
