/** Ties the text to its forms, its history, its checking and what is drawn of it. */
import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ask, messageOf } from "../../../library/api";
import type { News } from "../../../library/controls";
import { UndoHistory } from "../../../library/editing/undo";
import type { OpenAdventure } from "./autosave";
import type { CodeEditor } from "./code/codeEditor";
import { emptyPart, isWithin, type Part, type Path, put, type Value, valueAt } from "./document/data";
import { spotOf, spots } from "./document/plot";
import { StoryFile } from "./document/StoryFile";
import type { CheckedAdventure, Overview, Section } from "./types.gen";

const [PAUSE_MS, RETRY_MS] = [300, 5000];

export type Page = "scene" | "acts" | "monsters" | "finds" | "puzzle" | "vendor" | "endings" | "cover";
/** A small screen shows one at a time. */
export type Pane = "write" | "scenes" | "preview";

const OWN_PAGES: Page[] = ["acts", "monsters", "finds", "puzzle", "vendor", "endings"];

export class EditorState {
  readonly text;
  readonly checked = signal<CheckedAdventure | undefined>(undefined);
  /** Why the text could not be checked. */
  readonly failure = signal("");
  /** From the last text that could be read. */
  readonly overview = signal<Overview | undefined>(undefined);
  readonly news = signal<News | undefined>(undefined);
  readonly pane = signal<Pane>("write");

  readonly showsText;
  /** Where the text's cursor is. */
  readonly section = signal<Section | undefined>(undefined);
  readonly cursorScene = signal("");
  /** Where the text is to open. */
  firstLine: number | null = null;
  code?: CodeEditor;

  readonly page = signal<Page>("scene");
  /** The forms unfold to show this, whenever it is set. */
  readonly sought = signal<{ at: Path; takesFocus: boolean } | undefined>(undefined);
  private readonly scenePath = signal<Path>([]);
  readonly history;

  private parsed: StoryFile;
  private readonly data = computed(() => this.file.story ?? emptyPart());
  /** The scene that the forms show, or last showed. */
  readonly spot = computed(() => {
    const all = spots(this.story);
    return all.find(({ at }) => isWithin(this.scenePath.value, at)) ?? all[0];
  });
  private timer = 0;
  private isChecking = false;
  private isOpen = false;

  constructor(readonly adventure: OpenAdventure) {
    this.text = adventure.text;
    this.parsed = new StoryFile(this.text.peek());
    this.showsText = signal(!this.parsed.story);
    this.history = new UndoHistory(this.text, () => this.afterChange());
  }

  private get file(): StoryFile {
    if (this.parsed.text !== this.text.value) this.parsed = new StoryFile(this.text.value);
    return this.parsed;
  }

  get story(): Part {
    return this.data.value;
  }

  get(at: Path): Value {
    return valueAt(this.story, at);
  }

  set(at: Path, value: Value) {
    this.edit((story) => put(story, at, value));
  }

  /** As `set`, but a run of typing is undone together. */
  type(at: Path, value: Value) {
    const { file } = this;
    file.type(at, value);
    this.replace(file.text, at.join());
  }

  /** `change` alters the story in place. Changes to one `field`, one after another, are undone together. */
  edit<T>(change: (story: Part) => T, field?: string): T {
    const { file } = this;
    let result: T | undefined;
    file.edit((story) => {
      result = change(story);
    });
    this.replace(file.text, field);
    return result as T;
  }

  /** As `edit`, for a deletion. It says what went, and offers to bring it back. */
  remove(change: (story: Part) => string) {
    this.news.value = { text: this.edit(change), undo: async () => this.history.undo() };
  }

  replace(text: string, field?: string) {
    const before = this.text.value;
    if (text === before) return;
    batch(() => {
      this.text.value = text;
      this.follow(before, field);
    });
  }

  /** Takes note that the text has changed from `before`. */
  follow(before: string, field?: string) {
    this.history.note(before, field);
    this.afterChange();
  }

  private afterChange() {
    this.news.value = undefined;
    if (!this.showsText.value && !this.file.story) this.showText();
  }

  /** Opens the page that holds a field, and the field. */
  seek(at: Path, takesFocus = false) {
    const user =
      at[0] === "tiles" && [this.spot.value, ...spots(this.story)].find((it) => it?.scene.tile === at[1]);
    const scene = user ? user.at : at[0] === "acts" && at[2] === "scenes" && at.length > 3 && at.slice(0, 4);
    batch(() => {
      if (scene) this.scenePath.value = scene;
      this.page.value = scene
        ? "scene"
        : (OWN_PAGES.find((page) => page === at[0]) ?? (at[0] === "ending" ? "endings" : "cover"));
      this.pane.value = "write";
      this.sought.value = { at, takesFocus };
    });
  }

  /** It stays on the same pane, so that a phone can look through the acts. */
  selectScene(id: string) {
    batch(() => {
      this.scenePath.value = spotOf(this.story, id)?.at ?? [];
      this.page.value = "scene";
      this.sought.value = undefined;
    });
  }

  showText(line: number | null = null) {
    const id = this.page.value === "scene" && this.spot.value?.scene.id;
    const scene = this.overview.value?.sections.find((each) => each.subject === "scene" && each.id === id);
    this.firstLine = line ?? scene?.line ?? null;
    this.history.lastField = undefined;
    this.sought.value = undefined;
    this.showsText.value = true;
    this.pane.value = "write";
  }

  showForms() {
    const { fault } = this.file;
    if (fault) this.news.value = { text: fault };
    else {
      this.selectScene(this.cursorScene.value);
      this.showsText.value = false;
      this.pane.value = "write";
    }
  }

  /** Starts checking, and gives the way to stop. */
  start(): () => void {
    this.isOpen = true;
    if (this.parsed.fault) this.news.value ??= { text: this.parsed.fault };
    const stop = this.text.subscribe(() => this.checkIn(this.checked.peek() ? PAUSE_MS : 0));
    return () => {
      this.isOpen = false;
      clearTimeout(this.timer);
      stop();
    };
  }

  private checkIn(milliseconds: number) {
    clearTimeout(this.timer);
    if (this.isOpen) this.timer = setTimeout(() => this.check(), milliseconds);
  }

  /** One at a time, so that a long adventure cannot pile work on a server that has a game to run. */
  private async check() {
    if (this.isChecking) return this.checkIn(PAUSE_MS);
    const text = this.text.value;
    this.isChecking = true;
    try {
      const checked = await ask<CheckedAdventure>("/adventure/check", {}, new Blob([text]));
      if (text === this.text.value) this.show(checked);
    } catch (error) {
      this.failure.value = messageOf(error);
      this.checkIn(RETRY_MS);
    } finally {
      this.isChecking = false;
    }
  }

  private show(checked: CheckedAdventure) {
    const { overview } = checked;
    const isBetter = overview !== null && (overview.is_whole || !this.overview.peek()?.is_whole);
    batch(() => {
      this.failure.value = "";
      this.checked.value = checked;
      if (isBetter) this.overview.value = overview;
      if (!checked.is_readable && !this.showsText.value) this.showText(checked.problems[0]?.line);
    });
    this.code?.mark(checked.problems, isBetter ? overview.sections : undefined);
  }
}

export const Editing = createContext<EditorState | null>(null);

export const useEditor = () => useContext(Editing) as EditorState;
