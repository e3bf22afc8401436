import { computed, effect, signal } from "@preact/signals";
import { play, speak } from "../ui/sound";
import { toast } from "../ui/Toasts";
import { ApiError, call, newId, orToast, sleep } from "./api";
import type { Act } from "./contract";
import { addSeat, changeKeys, forgetTable, keysFor, lastName, ownerKey } from "./device";
import { Director } from "./director";
import { seatAt } from "./names";
import { LiveSocket } from "./socket";
import type { Claimed, HostCommand, Joined, Update } from "./types.gen";

const TRIES = 4;
const RETRY_MS = 1000;
const ANNOUNCED_MS = 300;

interface Announcement {
  number: number;
  text: string;
  at: number;
}

/** One point of view on the table: a seat of this device's, or the watcher's. */
export interface Feed {
  token: string | null;
  socket: LiveSocket;
  director: Director;
}

/** This device at one table. It may hold no seat, one, or several. */
export class Session {
  readonly feeds = signal<Feed[]>([]);
  readonly gone = signal("");
  /** The latest events, for a screen reader. */
  readonly announcements = signal<Announcement[]>([]);
  private readonly chosen = signal<string | null>(null);
  private readonly underWay = new Set<string>();
  private awaitedBefore = "";
  private leaving: string | null | undefined;
  private readonly stops: Array<() => void>;

  readonly feed = computed(
    () => this.feeds.value.find((f) => f.token === this.chosen.value) ?? this.feeds.value[0],
  );
  readonly scene = computed(() => this.feed.value?.director.scene.value ?? null);
  readonly hostToken = computed(() => ownerKey.value ?? keysFor(this.code).host ?? this.refereeToken());

  constructor(
    readonly code: string,
    readonly screenOnly: boolean,
  ) {
    this.stops = [effect(() => this.openFeeds()), effect(() => this.followTheTurn())];
  }

  close() {
    for (const stop of this.stops) stop();
    for (const feed of this.feeds.value) feed.socket.close();
  }

  show(feed: Feed) {
    this.chosen.value = feed.token;
  }

  skipAhead() {
    for (const { director } of this.feeds.value) director.skip();
  }

  /** A lost request is sent again with the same id, which the server applies only once. */
  act: Act = async (action, prompt) => {
    const body = { id: newId(), action, prompt: prompt?.id };
    const token = this.feed.value?.token;
    return this.once(prompt?.id ?? JSON.stringify(action), async () => {
      for (let tries = 1; ; tries++) {
        try {
          return await call(`/tables/${this.code}/actions`, token, body);
        } catch (error) {
          if (!(error instanceof ApiError) || error.status !== 0 || tries === TRIES) throw error;
          await sleep(RETRY_MS);
        }
      }
    });
  };

  /** A game master may undo with the seat's own token. */
  command = (command: HostCommand): Promise<boolean> => {
    const token = this.hostToken.value ?? this.feed.value?.token;
    return this.once(JSON.stringify(command), () => call(`/tables/${this.code}/host`, token, { command }));
  };

  async join(name: string, team?: string): Promise<boolean> {
    const joined = await orToast(call<Joined>(`/tables/${this.code}/seats`, null, { name, team }));
    if (!joined) return false;
    if (keysFor(this.code).seats.length === 0) lastName.value = name;
    addSeat(this.code, joined.token);
    this.chosen.value = joined.token;
    return true;
  }

  async rename(name: string): Promise<boolean> {
    const renamed = await this.act({ type: "rename", name });
    if (renamed && this.feeds.value.length === 1) lastName.value = name;
    return renamed;
  }

  async leave() {
    this.leaving = this.feed.value?.token;
    if (!(await this.act({ type: "leave" }))) this.leaving = undefined;
  }

  async claim(seat: number, name?: string) {
    const claimed = await orToast(call<Claimed>(`/tables/${this.code}/claims`, null, { seat, name }));
    if (!claimed) return;
    changeKeys(this.code, { claim: { number: claimed.claim, token: claimed.token } });
    if (this.hostToken.value)
      await this.command({ type: "answer_claim", claim: claimed.claim, approve: true });
    await this.checkClaim();
  }

  /** Each line is added, so that neither a burst of events nor the same words twice go unsaid. */
  private announce(text: string) {
    const [before, at] = [this.announcements.peek(), Date.now()];
    const number = (before.at(-1)?.number ?? 0) + 1;
    this.announcements.value = [
      ...before.filter((each) => at - each.at < ANNOUNCED_MS),
      { number, text, at },
    ];
  }

  /** In a tournament, a table's referee runs it. */
  private refereeToken(): string | null {
    const referee = this.feeds.value.find(({ director }) => {
      const update = director.scene.value?.update;
      return update?.table.venue && seatAt(update.table, update.you)?.role === "gm";
    });
    return referee?.token ?? null;
  }

  /** A second tap while the first is on its way does nothing. */
  private async once(what: string, request: () => Promise<unknown>): Promise<boolean> {
    if (this.underWay.has(what)) return false;
    this.underWay.add(what);
    const saved = await orToast(request());
    setTimeout(() => this.underWay.delete(what), saved ? 250 : 0);
    return saved !== undefined;
  }

  private async checkClaim() {
    const { claim } = keysFor(this.code);
    if (!claim) return;
    try {
      await call(`/tables/${this.code}`, claim.token);
      addSeat(this.code, claim.token);
      this.chosen.value = claim.token;
    } catch (error) {
      if ((error as ApiError).status !== 401) return;
      toast("The host did not give you that seat.");
    }
    changeKeys(this.code, { claim: undefined });
  }

  private openFeeds() {
    const seats = this.screenOnly ? [] : keysFor(this.code).seats;
    const wanted: Array<string | null> = seats.length > 0 ? seats : [null];
    const open = this.feeds.peek();
    for (const feed of open) if (!wanted.includes(feed.token)) feed.socket.close();
    this.feeds.value = wanted.map(
      (token) => open.find((feed) => feed.token === token) ?? this.openFeed(token),
    );
  }

  private openFeed(token: string | null): Feed {
    const director = new Director((event, ui, hurried) => {
      if (this.feed.peek()?.director !== director) return;
      if (event.text) this.announce(event.text);
      if (hurried) return;
      const sound = ui.sound(event);
      if (sound) play(sound);
      if (event.text) speak(event.text);
    });
    const socket = new LiveSocket(this.code, token, {
      update: (update: Update) => {
        director.add(update);
        const { claim } = keysFor(this.code);
        if (claim && !update.table.claims.some((each) => each.number === claim.number)) this.checkClaim();
      },
      refused: (status, sentence) => {
        if (status === 404) {
          this.gone.value = sentence;
          return forgetTable(this.code);
        }
        if (token !== this.leaving) toast(sentence);
        changeKeys(this.code, { seats: keysFor(this.code).seats.filter((seat) => seat !== token) });
      },
    });
    return { token, socket, director };
  }

  /** A shared tablet turns to whichever of its players is awaited, but never to a game master's secrets. */
  private followTheTurn() {
    const scenes = this.feeds.value.map((feed) => ({ feed, scene: feed.director.scene.value }));
    if (scenes.some(({ scene }) => !scene || scene.playing)) return;
    const awaited = scenes
      .filter(({ scene }) => scene?.update.prompts.some((prompt) => prompt.holds_up_play))
      .filter(
        ({ scene }) => scene?.update.table.seats.find((s) => s.seat === scene.update.you)?.role === "player",
      )
      .map(({ feed }) => feed);
    const now = awaited.map((feed) => feed.token).join();
    if (now === this.awaitedBefore) return;
    this.awaitedBefore = now;
    if (awaited[0] && !awaited.includes(this.feed.peek() as Feed)) this.show(awaited[0]);
  }
}
