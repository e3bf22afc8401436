/** Adds to a story so that it can still be played. Each changes the story in place. */
import { t } from "../../../../i18n";
import {
  asList,
  freshId,
  isFilled,
  isOn,
  list,
  listAt,
  names,
  type Part,
  type Path,
  part,
  partAt,
  parts,
  put,
  text,
  unused,
  valueAt,
} from "./data";
import { END, type Exit, exitOf, freshFlag, isFight, sceneAt, setExit, spots, stepsIn, wayOn } from "./plot";

/** Puts an entry in a table, and gives its id. */
export function addNamed(story: Part, table: Path, entry: Part): string {
  const holder = partAt(story, table);
  const id = freshId(text(entry.name), Object.keys(holder));
  holder[id] = entry;
  return id;
}

export function addFind(story: Part, name: string, icon: string): string {
  const id = freshFlag(story, name);
  put(story, ["finds", id], { name, icon });
  return id;
}

/** A label that no other entry has. */
export function freshLabel(others: Part[], label: string): string {
  const taken = others.map((each) => text(each.label));
  return unused(taken, (count) => (count > 1 ? `${label} ${count}` : label));
}

export function freshChoice(story: Part, scene: Part): Part {
  const label = freshLabel(parts(scene.choices), t("Try something else"));
  return { label, do: [{ say: "", ...wayOn(story, scene) }] };
}

function freshScene(story: Part, title: string, exit: Exit, look = "meadow"): Part {
  const id = freshId(
    title,
    spots(story).map(({ scene }) => text(scene.id)),
  );
  const tile = addNamed(story, ["tiles"], { name: title, look });
  return { id, title, tile, aloud: "", choices: [{ label: t("Carry on"), do: [{ say: "", ...exit }] }] };
}

export const freshAct = (story: Part): Part => ({
  title: t("Act {act}", { act: list(story.acts).length + 1 }),
  scenes: [freshScene(story, t("The next day"), END)],
});

/** A step leads to a new scene, and that to wherever the step led. It gives the new scene's path. */
export function leadToNewScene(story: Part, at: Path, title: string): Path {
  const [from, step] = [sceneAt(story, at), partAt(story, at)];
  const look = text(valueAt(story, ["tiles", text(from.tile), "look"])) || undefined;
  const scene = freshScene(story, title, exitOf(step) ?? wayOn(story, from), look);
  const [scenes, index] = [at.slice(0, 3), Number(at[3]) + 1];
  listAt(story, scenes).splice(index, 0, scene);
  setExit(step, { go: text(scene.id) });
  return [...scenes, index];
}

/** A new scene that this one leads to: by its only choice if that has no outcome written yet, or else by a new one. */
export function addSceneAfter(story: Part, from: Path, title: string): Path {
  const choices = listAt(story, [...from, "choices"]);
  const steps = parts(part(choices[0]).do);
  const isUnwritten =
    choices.length === 1 && steps.length === 1 && steps.every((step) => !text(step.say) && isOn(step.end));
  if (!isUnwritten)
    choices.push({ label: freshLabel(parts(choices), t("Go to {title}", { title })), do: [{}] });
  return leadToNewScene(story, [...from, "choices", choices.length - 1, "do", 0], title);
}

/** Nobody may leave in the middle of a fight, so where the steps led is now where the fight leads. */
export function startFight(story: Part, at: Path, card: string) {
  const [scene, step] = [sceneAt(story, at), partAt(story, at)];
  step.monsters = [...names(step.monsters), card];
  const steps = listAt(story, at.slice(0, -1));
  const exits: Part[] = [];
  for (const later of parts(steps).slice(Number(at.at(-1)))) {
    const exit = exitOf(later);
    if (exit) exits.push({ ...(later !== step && text(later.if) ? { if: later.if } : {}), ...exit });
    setExit(later, undefined);
  }
  steps.splice(0, steps.length, ...steps.filter(isFilled));
  const after = listAt(story, [...at.slice(0, 4), "defeated"]);
  if (!parts(after).some(exitOf)) after.push(...exits);
  if (after.length === 0) delete scene.defeated;
}

/** A fight that starts as the party arrives. It gives the step's path. */
export function fightOnArrival(story: Part, scene: Path, card: string): Path {
  const steps = listAt(story, [...scene, "enter"]);
  const found = parts(steps).findIndex((step) => !text(step.if) && (isFight(step) || exitOf(step)));
  const at = [...scene, "enter", found < 0 ? steps.length : found];
  startFight(story, at, card);
  return at;
}

/** What just happened becomes what happens on a pass, and a fail leads to the same place. */
export function addRoll(answer: Part) {
  const passed = answer.pass ?? answer.do ?? [{ say: "" }];
  delete answer.do;
  const leads = parts(asList(passed)).findLast((step) => exitOf(step) || isFight(step));
  const onward = leads && isFight(leads) ? { monsters: names(leads.monsters) } : leads && exitOf(leads);
  answer.pass = passed;
  answer.fail ??= [{ say: t("It does not go quite to plan."), ...onward }];
}

export function removeRoll(answer: Part) {
  answer.do = answer.pass ?? answer.do ?? [{ say: "" }];
  for (const key of ["check", "pass", "fail"]) delete answer[key];
}

/** A new step, which comes before the list leads away. It gives the step's index. */
export function addStep(story: Part, at: Path): number {
  const steps = listAt(story, at);
  const last = part(steps.at(-1));
  const exit = text(last.if) ? undefined : exitOf(last);
  if (!exit) return steps.push({ say: "" }) - 1;
  setExit(last, undefined);
  if (!isFilled(last)) steps.pop();
  return steps.push({ say: "" }, { ...exit }) - 2;
}

/** A thing can be a way past only in a scene that says what comes next. */
export function ensureOnward(story: Part, scene: Part) {
  if (!isFilled(scene.onward)) scene.onward = [{ say: t("The way is clear."), ...wayOn(story, scene) }];
}

/** The scene shows the puzzle, or opens the shop, as the party arrives. */
export function showOnArrival(story: Part, scene: Path, what: "puzzle" | "vendor") {
  if (stepsIn(sceneAt(story, scene)).some((step) => step[what])) return;
  listAt(story, [...scene, "enter"]).unshift({ [what]: true });
}
