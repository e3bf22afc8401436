import { signal } from "@preact/signals";
import { call, orToast, sleep } from "../shell/api";
import type { TableEvent } from "../shell/contract";
import { ownerKey } from "../shell/device";
import { Director } from "../shell/director";
import type { Finished, Update } from "../shell/types.gen";
import { play, speak } from "../ui/sound";

const SHORTEST_STEP_SECONDS = 0.6;

/** Moves through one finished game. Each order replaces the one before it. */
export class Projector {
  readonly version = signal(0);
  readonly running = signal(false);
  readonly announcement = signal("");
  readonly director = new Director((event, ui, hurried) => {
    if (hurried) return;
    const sound = ui.sound(event);
    if (sound) play(sound);
    if (!event.text) return;
    speak(event.text);
    this.announcement.value = event.text;
  });
  private order = 0;

  constructor(
    private readonly code: string,
    readonly game: Finished,
  ) {}

  stop() {
    this.order++;
    this.running.value = false;
  }

  async seek(version: number) {
    this.stop();
    const order = this.order;
    this.version.value = version;
    const update = await this.fetch(version);
    if (update && order === this.order) this.cutTo(update);
  }

  /** Passes over steps in which nothing was to be seen, such as a phone that fell asleep. */
  async step(by: 1 | -1) {
    this.stop();
    const update = await this.find(by, this.order);
    if (update) this.cutTo(update);
  }

  async run() {
    if (this.version.value === this.game.last) await this.seek(this.game.first);
    const order = ++this.order;
    this.running.value = true;
    for (let update = await this.find(1, order); update; update = await this.find(1, order)) {
      await this.director.add({ ...update, log: undefined });
      const last = (update.events as TableEvent[]).at(-1);
      await sleep(Math.max(last?.beat ?? 0, SHORTEST_STEP_SECONDS) * 1000);
    }
    if (order === this.order) this.stop();
  }

  private cutTo(update: Update) {
    this.director.add({ ...update, events: update.events?.slice(-1) });
  }

  private async find(by: 1 | -1, order: number): Promise<Update | undefined> {
    const { first, last } = this.game;
    for (let version = this.version.value + by; version >= first && version <= last; version += by) {
      const update = order === this.order ? await this.fetch(version) : undefined;
      if (!update || order !== this.order) return undefined;
      if (!update.events?.length && version !== first && version !== last) continue;
      this.version.value = version;
      return update;
    }
    return undefined;
  }

  private fetch(version: number) {
    return orToast(call<Update>(`/tables/${this.code}/replays/${version}`, ownerKey.value));
  }
}
