import "./dungeon.css";
import "./panels/panels.css";
import "./seats/dock.css";
import "./panels/spotlight.css";
import type { Lobby } from "../../../api/types.gen";
import { t } from "../../../i18n";
import type { GameUi } from "../../../table/gameUi";
import type { Sound } from "../../../ui/browser/sound";
import { capital } from "../../../ui/words";
import type { GameEvent, View } from "../types.gen";
import { Crawl } from "./Crawl";
import { heroOf } from "./common";
import { ADVANCED_RULES, RULES } from "./howToPlay";
import { dieFace, FACE_NAMES } from "./panels/Dice";
import { Epilogue, mood, opening } from "./show";
import { step } from "./step";

function isAdvanced(view: View | Lobby): boolean {
  if (!("settings" in view)) return view.is_advanced;
  return view.settings.some(({ key, value }) => key === "rules" && value === "advanced");
}

const ui: GameUi<View, GameEvent> = {
  Screen: Crawl,
  Epilogue,
  step,
  opening,
  mood,
  dieFace,
  faceNames: FACE_NAMES,
  howToPlay: () => RULES,
  styled: (view) => (isAdvanced(view as View | Lobby) ? advanced : undefined),
  asksAtOnce: ({ kind }) => kind === "explore" || kind === "plan",

  headline({ view, outcome, prompts }) {
    if (outcome) return view.brief.title;
    if (view.stage === "shop") return t("The shop is open");
    if (view.plot?.parley) return t("{name} wants an answer", { name: capital(view.plot.parley.who) });
    if (view.exploring && !view.pressed) return t("Exploring");
    if (view.exploring)
      return view.turn
        ? t("{left, plural, one {# step} other {# steps}} this round", { left: view.turn.left })
        : t("Round {round}", { round: view.counted_round });
    const hero = heroOf(view, view.turn?.hero);
    if (!hero) return view.stage === "monsters" ? t("The monsters’ turn") : view.brief.title;
    if (hero.id !== view.you) return t("{name}’s turn", { name: hero.name });
    const prompt = prompts.find(({ kind }) => kind === "turn");
    return prompt && (view.turn?.left || view.turn?.stage !== "move") ? prompt.title : t("Your turn");
  },

  sound(event) {
    switch (event.type) {
      case "turn_began":
        return event.hero === null ? "growl" : "turn";
      case "rolled":
        return "dice";
      case "walked":
        return "steps";
      case "opened":
        return "creak";
      case "shown":
        return event.monsters.length > 0 ? "growl" : undefined;
      case "acted":
      case "phase_began":
      case "appeared":
        return "growl";
      case "fought":
        return event.damage ? "hit" : "dice";
      case "happened":
        return (
          { used: "card", gate: "creak", find: "coins", parley: "turn", ally: "heal" } as Record<
            string,
            Sound
          >
        )[event.what];
      case "got_up":
        return "heal";
      case "power_used":
        return "card";
      case "flung":
        return "steps";
      case "life_changed":
        return event.change > 0 ? "heal" : "hit";
      case "left":
        return ({ slain: "right", fallen: "doom", escaped: "heal" } as const)[event.how];
      case "swung":
      case "tested":
        return "dice";
      case "found":
        return event.what === "nothing" ? undefined : "coins";
      case "traded":
        return "coins";
      case "sprung":
        return "wrong";
      case "drew":
        return "card";
      case "ended":
        return event.won ? "fanfare" : "doom";
      default:
        return undefined;
    }
  },
};

const advanced: typeof ui = { ...ui, style: "dungeon/advanced", howToPlay: () => ADVANCED_RULES };

export default ui;
