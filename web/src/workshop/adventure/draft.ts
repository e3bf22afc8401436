/** Saves a file's text as it is typed. What the server does not have yet is also kept in the browser. */
import { signal } from "@preact/signals";
import { ApiError } from "../../shell/api";
import { stored } from "../../ui/stored";
import { ask, change, editorAddress, messageOf } from "../calls";
import type { FileText, Shelved } from "../types.gen";

const [PAUSE_MS, RETRY_MS] = [700, 5000];

export type Saving = { state: "saved" | "saving" } | { state: "failed" | "conflict" | "gone"; why: string };

const unsaved = stored<Record<string, { text: string; revision: string } | undefined>>(
  "unsavedAdventures",
  {},
);

type Filed = Pick<Shelved, "name" | "revision" | "title" | "kind" | "built_in">;
type Opened = { file: Filed; text: string };

/** A file that has been deleted still opens if the browser holds changes to it. */
export async function fileOrRemains(name: string): Promise<Opened> {
  try {
    return await ask<FileText>("/file", { name });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404 && keptFor(name))) throw error;
    return { file: { name, revision: "", title: name, kind: null, built_in: false }, text: "" };
  }
}

function keptFor(name: string) {
  return Object.entries(unsaved.peek()).find(([key]) => key === name)?.[1];
}

export class Draft {
  readonly file;
  readonly saving = signal<Saving>({ state: "saved" });
  /** Whether it opened with changes that an earlier visit could not save. */
  readonly isRecovered: boolean;
  text: string;
  private saved: string;
  /** Sent with no reply, so any of them may have been saved. */
  private unconfirmed = new Set<string>();
  private timer = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private isOpen = true;

  constructor({ file, text }: Opened) {
    const kept = keptFor(file.name);
    const recovered = kept && kept.text !== text ? kept : undefined;
    this.isRecovered = recovered !== undefined;
    this.file = signal({ ...file, revision: recovered?.revision ?? file.revision });
    this.saved = text;
    this.text = recovered?.text ?? text;
    if (recovered) this.write(recovered.text);
    else if (kept) this.forget(file.name, text);
  }

  get isSaved(): boolean {
    return this.text === this.saved && this.unconfirmed.size === 0;
  }

  write(text: string) {
    const { name } = this.file.peek();
    this.forget(name, this.text);
    this.text = text;
    this.keep();
    if (this.saving.peek().state === "saved" && !this.isSaved) this.saving.value = { state: "saving" };
    this.saveIn(PAUSE_MS);
  }

  /** The file's name once all is saved. It throws if that cannot be done. */
  async settled(): Promise<string> {
    await this.save();
    const saving = this.saving.peek();
    if ("why" in saving) throw new ApiError(409, `Your changes are not saved yet. ${saving.why}`);
    return this.file.peek().name;
  }

  save(asCopy = false): Promise<unknown> {
    clearTimeout(this.timer);
    const attempt = this.queue.then(() => this.attempt(asCopy));
    this.queue = attempt.catch(() => undefined);
    return attempt;
  }

  /** Gives way in a conflict, and returns the text that won. */
  async takeTheirs(): Promise<string> {
    const { file, text } = await ask<FileText>("/file", { name: this.file.peek().name });
    this.forget(file.name, this.text);
    this.text = text;
    this.settle(file, text);
    return text;
  }

  close() {
    this.isOpen = false;
    this.keep();
    this.save();
  }

  private saveIn(milliseconds: number) {
    clearTimeout(this.timer);
    if (this.isOpen) this.timer = setTimeout(() => this.save(), milliseconds);
  }

  private async attempt(asCopy: boolean) {
    if (!asCopy && ["conflict", "gone"].includes(this.saving.peek().state)) return;
    const { text } = this;
    try {
      const isNeeded = asCopy || !this.isSaved;
      this.settle(isNeeded ? await this.send(text, asCopy) : this.file.peek(), text);
    } catch (error) {
      const why = messageOf(error);
      const { status } = error as ApiError;
      if (asCopy) throw error;
      if (status === 409 || status === 404) {
        const [state, deed] =
          status === 409 ? (["conflict", "changed"] as const) : (["gone", "deleted"] as const);
        this.saving.value = { state, why: `This adventure was ${deed} in another tab or program.` };
        return;
      }
      if (status === 0) this.unconfirmed.add(text);
      this.saving.value = { state: "failed", why };
      this.saveIn(RETRY_MS);
    }
  }

  private async send(text: string, asCopy: boolean): Promise<Shelved> {
    const { name, revision, built_in } = this.file.peek();
    const body = new Blob([text]);
    if (built_in) return change("POST", "/file", { name: `my-${name.replace(/^\d+-/, "")}` }, body);
    if (asCopy) return change("POST", "/file", { name }, body);
    try {
      return await change("PUT", "/file", { name, revision }, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      const now = await ask<FileText>("/file", { name });
      if (now.text !== text && !this.unconfirmed.has(now.text)) throw error;
      return change("PUT", "/file", { name, revision: now.file.revision }, body);
    }
  }

  private settle(file: Filed, text: string) {
    const before = this.file.peek().name;
    this.forget(before, this.text);
    this.saved = text;
    this.unconfirmed.clear();
    this.file.value = file;
    this.keep();
    this.saving.value = { state: this.isSaved ? "saved" : "saving" };
    // The router is not told, since that would start the editor afresh.
    if (this.isOpen && file.name !== before)
      history.replaceState(null, "", editorAddress("adventure", file.name));
  }

  private keep() {
    const { name, revision } = this.file.peek();
    if (!this.isSaved) unsaved.value = { ...unsaved.peek(), [name]: { text: this.text, revision } };
  }

  /** What another tab keeps under the name is left alone. */
  private forget(name: string, text: string) {
    if (keptFor(name)?.text === text) unsaved.value = { ...unsaved.peek(), [name]: undefined };
  }
}
