/** What is being edited: the plan, its history, the tool in hand and the selection. */
import { batch, computed, signal } from "@preact/signals";
import { t } from "../../../i18n";
import { UndoHistory } from "../../../library/editing/undo";
import { toast } from "../../../ui/Toasts";
import type { Square } from "../play/board/squares";
import { type Layout, layoutOf, withLabelsKept } from "./plan/areas";
import { hiddenKeys } from "./plan/doors";
import { headingAfter } from "./plan/goal";
import { extentOf, InvalidEdit, isBare, isTaken, LONGEST_SIDE, type Plan, planOf } from "./plan/plan";
import { keyChoice, TOOLS, type Tool, type ToolId } from "./plan/tools";
import type { Box, OpenQuest } from "./types.gen";

const MOST_SQUARES_KEPT = 2_000_000;

export type Tab = "details" | "quest" | "triggers" | "problems" | "balance";

export class EditorState {
  readonly box: Box;
  readonly monsterNames: OpenQuest["monster_names"];
  readonly languages: OpenQuest["languages"];
  readonly plan;
  readonly history;
  readonly toolId = signal<ToolId>("select");
  readonly tab = signal<Tab>("details");
  /** A phone has no room for both the tools and a tab's page, and shows one or the other. */
  readonly pageIsOpen = signal(false);
  readonly selected = signal<Square | null>(null);
  readonly openTrigger = signal<number | null>(null);
  /** Where a stroke of two taps began. */
  readonly anchor = signal<Square | null>(null);
  /** The camera goes to it whenever it is set. */
  readonly sought = signal<{ square: Square } | null>(null);
  private readonly chosen = signal<Partial<Record<ToolId, string>>>({});

  readonly tool = computed<Tool>(() => TOOLS[this.toolId.value]);
  readonly choices = computed(() => this.tool.value.choices?.(this.box, this.plan.value) ?? []);
  readonly choice = computed(
    () =>
      this.choices.value.find(({ id }) => id === this.chosen.value[this.toolId.value]) ??
      this.choices.value[0],
  );

  private readonly isAdvanced = computed(() => {
    const { rules, triggers } = this.plan.value.heading;
    return rules ? rules === "advanced" : triggers.length > 0;
  });
  /** With the monsters' figures under the rules that the quest needs. */
  readonly boxInPlay = computed<Box>(() => {
    const { monsters, tactics } = this.box;
    if (!this.isAdvanced.value) return this.box;
    const all = Object.entries(monsters).map(([id, kind]) => [id, { ...kind, ...tactics?.[id]?.figures }]);
    return { ...this.box, monsters: Object.fromEntries(all) };
  });

  // Typing must not divide a large map again, so the layout follows only the floor and the doors.
  private readonly cells = computed(() => this.plan.value.cells);
  private readonly doors = computed(() =>
    [...this.plan.value.pieces].flatMap(([square, { door }]) => (door ? square + door : [])).join(),
  );
  readonly layout = computed<Layout>(() => {
    void [this.cells.value, this.doors.value];
    return layoutOf(this.plan.peek());
  });

  constructor({ draft, box, monster_names, languages }: OpenQuest) {
    this.box = box;
    this.monsterNames = monster_names;
    this.languages = languages;
    this.plan = signal(planOf(draft));
    this.history = new UndoHistory(this.plan, () => (this.anchor.value = null));
  }

  /** Changes to one `field`, one after another, are undone together. */
  edit(edited: Plan, field?: string) {
    const before = this.plan.value;
    if (edited === before) return;
    const goesOn = this.history.continues(field);
    // A name is followed from before it was typed over, and not through each letter.
    const start = (goesOn && this.history.past.value.at(-1)) || before;
    const plan = edited.heading === before.heading ? this.withGoalKept(start, edited, goesOn) : edited;
    batch(() => {
      this.history.note(before, field, Math.floor(MOST_SQUARES_KEPT / (plan.cells.size + 1)));
      this.plan.value = plan;
    });
  }

  private withGoalKept(start: Plan, plan: Plan, isTyping: boolean): Plan {
    const { heading, isRewritten } = headingAfter(start, plan, this.monsterNames);
    const { text } = heading.goal;
    if (isRewritten && !isTyping)
      toast(t("The goal named what you changed, so it now reads: “{text}”", { text }));
    return { ...plan, heading };
  }

  pick(tool: ToolId, choice?: string) {
    this.toolId.value = tool;
    this.pageIsOpen.value = false;
    this.anchor.value = null;
    if (choice) this.chosen.value = { ...this.chosen.value, [tool]: choice };
  }

  show(tab: Tab) {
    if (tab === "balance") this.pick("select");
    this.tab.value = tab;
    this.pageIsOpen.value = true;
  }

  showTrigger(number: number | null) {
    this.openTrigger.value = number;
    this.show("triggers");
  }

  /** The next tap says where it goes. */
  lift(square: Square) {
    this.pick("select");
    this.anchor.value = square;
  }

  /** A room must be selected first, so that a drag on any other floor can move the camera. */
  canCarry(square: Square): boolean {
    if (this.toolId.value !== "select") return false;
    const [plan, { areaAt }, selected] = [this.plan.value, this.layout.value, this.selected.value ?? 0];
    const area = areaAt.get(square);
    return isTaken(plan, square) || (!!area?.wide && isBare(plan, selected) && areaAt.get(selected) === area);
  }

  select(square: Square | null) {
    this.selected.value = square;
    if (square !== null && this.tab.value !== "problems") this.tab.value = "details";
  }

  seek(square: Square) {
    this.select(square);
    this.sought.value = { square };
  }

  tap(square: Square) {
    const needsTwo = this.tool.value.shape && this.choice.value?.id !== "one";
    if (needsTwo && this.anchor.value === null) this.anchor.value = square;
    else {
      const isLook = this.toolId.value === "select" && this.anchor.value === null;
      this.stroke(this.anchor.value ?? square, square);
      if (isLook) this.pageIsOpen.value = this.selected.value !== null;
    }
  }

  stroke(from: Square, to: Square) {
    const [tool, choice] = [this.toolId.value, this.choice.value?.id ?? ""];
    this.anchor.value = null;
    if (!this.reshape((plan) => this.tool.value.use({ plan, box: this.box, choice, from, to }))) return;
    const key = this.plan.value.pieces.get(this.selected.value ?? 0)?.key;
    if (tool === "door" && key && !hiddenKeys(this.plan.value).includes(key))
      this.pick("treasure", keyChoice(key));
    else if (choice.startsWith(keyChoice(""))) this.pick("select");
  }

  /** A change to the map. If it cannot be made, the user is told why. */
  reshape(work: (plan: Plan) => [Plan, Square | null]): boolean {
    try {
      const [plan, square] = work(this.plan.value);
      const { across, down } = extentOf(plan.cells.keys());
      if (Math.max(across, down) > LONGEST_SIDE)
        throw new InvalidEdit(t("A map is at most {most} by {most} squares.", { most: LONGEST_SIDE }));
      if (plan !== this.plan.value) this.edit(withLabelsKept(this.plan.value, plan));
      this.select(square);
      return true;
    } catch (error) {
      if (!(error instanceof InvalidEdit)) throw error;
      toast(error.message);
      return false;
    }
  }
}
