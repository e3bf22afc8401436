/** Checks and saves the plan as it changes. What cannot be saved is kept in the browser until it can. */
import { signal } from "@preact/signals";
import type { Square } from "../../games/dungeon/board/squares";
import { ApiError } from "../../shell/api";
import { stored } from "../../ui/stored";
import { ask, change, editorAddress, messageOf } from "../calls";
import type { FileText } from "../types.gen";
import type { Desk } from "./desk";
import { draftOf, type Plan, planOf } from "./plan";
import type { Draft, OpenQuest, WrittenQuest } from "./types.gen";

const PAUSE_MS = 300;
const RETRY_MS = 4000;
const LONGEST_TITLE = 60;
const MY_COPY = " (my copy)";

interface Unsaved {
  id: number;
  name: string;
  revision: string;
  draft: Draft;
}

const unsaved = stored<Unsaved[]>("unsaved-quests", []);

export class Keeper {
  readonly file;
  /** The next save makes a new file. */
  readonly mustCopy;
  readonly saved;
  readonly written = signal<(WrittenQuest & { plan: Plan; corner: Square }) | null>(null);
  readonly failure = signal<string | null>(null);
  /** The file has been changed or deleted by someone else. */
  readonly conflict = signal<"changed" | "deleted" | null>(null);
  private readonly desk: Desk;
  private readonly id = Math.random();
  private unanswered: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private timer = 0;
  private isOpen = true;

  constructor(desk: Desk, { file, must_copy }: OpenQuest) {
    this.desk = desk;
    this.file = signal(file);
    this.mustCopy = signal(must_copy);
    this.saved = signal(desk.plan.value);
  }

  get isSaved(): boolean {
    return this.saved.value === this.desk.plan.value;
  }

  /** Starts, and gives the way to stop. */
  watch(): () => void {
    const warn = (event: Event) => {
      this.keepInBrowser();
      if (!this.isSaved && event.type === "beforeunload") event.preventDefault();
    };
    const stop = this.desk.plan.subscribe(() => this.later(this.written.peek() ? PAUSE_MS : 0));
    addEventListener("beforeunload", warn);
    addEventListener("visibilitychange", warn);
    return () => {
      stop();
      removeEventListener("beforeunload", warn);
      removeEventListener("visibilitychange", warn);
      this.isOpen = false;
      this.keepInBrowser();
      this.flush();
    };
  }

  private later(milliseconds: number) {
    clearTimeout(this.timer);
    if (this.isOpen) this.timer = window.setTimeout(this.flush, milliseconds);
  }

  /** Resolves when the plan has been checked and saved, or that has failed. */
  flush = (): Promise<unknown> => {
    clearTimeout(this.timer);
    this.queue = this.queue.then(async () => {
      try {
        await this.checkAndSave(this.desk.plan.value);
        this.failure.value = null;
      } catch (error) {
        this.failure.value = messageOf(error);
        this.later(RETRY_MS);
      }
      if (this.isSaved || this.failure.value || this.conflict.value) this.keepInBrowser();
    });
    return this.queue;
  };

  private async checkAndSave(plan: Plan) {
    let written = this.written.value;
    if (written?.plan !== plan) {
      const { draft, corner } = draftOf(plan);
      written = { ...(await ask<WrittenQuest>("/quest/text", {}, draft)), plan, corner };
      this.written.value = written;
    }
    if ((plan === this.saved.value && this.unanswered.length === 0) || this.conflict.value) return;
    if (this.mustCopy.value) await this.saveCopy(plan);
    else if (await this.saveOver(written.text)) this.saved.value = plan;
  }

  private async saveCopy(plan: Plan) {
    const { title } = plan.heading;
    const isSame = title === this.file.value.title && !title.endsWith(MY_COPY);
    const retitled = (each: Plan): Plan =>
      isSame && each.heading.title === title && title.length + MY_COPY.length <= LONGEST_TITLE
        ? { ...each, heading: { ...each.heading, title: title + MY_COPY } }
        : each;
    const copy = retitled(plan);
    const { text } = await ask<WrittenQuest>("/quest/text", {}, draftOf(copy).draft);
    this.file.value = await change(
      "POST",
      "/file",
      { name: `${this.file.value.name}-copy` },
      new Blob([text]),
    );
    this.mustCopy.value = false;
    this.saved.value = copy;
    const { plan: now, past, future } = this.desk;
    now.value = now.value === plan ? copy : retitled(now.value);
    for (const steps of [past, future]) steps.value = steps.value.map(retitled);
    if (this.isOpen) history.replaceState(null, "", editorAddress("quest", this.file.value.name));
  }

  private async saveOver(text: string): Promise<boolean> {
    const { name, revision } = this.file.value;
    try {
      this.file.value = await change("PUT", "/file", { name, revision }, new Blob([text]));
      this.unanswered = [];
      return true;
    } catch (error) {
      const status = error instanceof ApiError ? error.status : null;
      if (status === 0 && !this.unanswered.includes(text)) this.unanswered.push(text);
      if (status !== 404 && status !== 409) throw error;
      // A save whose answer was lost may have gone through, and is no conflict.
      const theirs = status === 409 ? await ask<FileText>("/file", { name }) : null;
      if (theirs && theirs.file.revision !== revision && this.unanswered.includes(theirs.text)) {
        this.file.value = theirs.file;
        return this.saveOver(text);
      }
      this.unanswered = [];
      this.conflict.value = theirs ? "changed" : "deleted";
      return false;
    }
  }

  keepMine = () => {
    this.mustCopy.value = true;
    this.conflict.value = null;
    return this.flush();
  };

  takeTheirs = async () => {
    const { file, draft, must_copy } = await ask<OpenQuest>("/quest", { name: this.file.value.name });
    this.file.value = file;
    this.mustCopy.value = must_copy;
    this.saved.value = planOf(draft);
    this.desk.edit(this.saved.value);
    this.conflict.value = null;
  };

  private keepInBrowser() {
    const { name, revision } = this.file.value;
    const others = unsaved.value.filter(({ id }) => id !== this.id);
    const { id, desk, isSaved } = this;
    unsaved.value = isSaved
      ? others
      : [...others, { id, name, revision, draft: draftOf(desk.plan.value).draft }];
  }

  /** Changes that an earlier visit, or another tab, could not save. */
  get stray(): Unsaved | undefined {
    return unsaved.value.find(({ id, name }) => id !== this.id && name === this.file.value.name);
  }

  discard(stray: Unsaved) {
    unsaved.value = unsaved.value.filter(({ id }) => id !== stray.id);
  }

  bringBack(stray: Unsaved) {
    if (stray.revision !== this.file.value.revision) this.mustCopy.value = true;
    this.desk.edit(planOf(stray.draft));
    this.keepInBrowser();
    this.discard(stray);
  }
}
