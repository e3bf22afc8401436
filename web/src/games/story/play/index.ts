// Later sheets win ties, so their order is kept here and not left to imports.
import "./layout.css";
import "./book/book.css";
import "./party.css";
import "./book/cards.css";
import "./book/ending.css";
import "./turn/dice.css";
import "./buttons.css";
import "./fight/fight.css";
import "./idea/idea.css";
import "./screens/interludes.css";
import "./folio/folio.css";
import "./folio/gear/gear.css";
import "./folio/pieces.css";
import "./folio/creator/sketchpad.css";
import "./folio/gear/vendor.css";
import "./map/map.css";
import "./folio/creator/creator.css";
import { t } from "../../../i18n";
import type { GameUi } from "../../../table/gameUi";
import type { Sound } from "../../../ui/browser/sound";
import type { GameEvent, Turned, View } from "../types.gen";
import { Epilogue } from "./book/Epilogue";
import { heroOf, nameOf } from "./common";
import { SavedFolio } from "./folio/SavedFolio";
import { RULES } from "./howToPlay";
import { reading } from "./reading";
import { Story } from "./Story";
import { mood, opening } from "./show";
import { step } from "./step";

const TURNS: Record<Turned["to"], Sound> = {
  fight: "growl",
  peace: "right",
  rescue: "doom",
  solved: "fanfare",
  act: "turn",
  reward: "fanfare",
  ending: "turn",
  end: "fanfare",
};

const ui: GameUi<View, GameEvent> = {
  Screen: Story,
  Sheet: SavedFolio,
  Epilogue,
  step,
  opening,
  isGathering: ({ stage }) => stage === "gather",
  reading,
  mood,
  hasModel: true,
  howToPlay: () => RULES,

  headline({ view, outcome }) {
    if (outcome || view.stage === "gather") return outcome ? view.brief.title : t("Who is in the story?");
    if (view.stage !== "play") return view.act_title;
    const isMe = (id: number) => !view.is_gm && heroOf(view, id)?.yours;
    if (view.check)
      return isMe(view.check.who)
        ? t("Your roll!")
        : t("{name} rolls", { name: nameOf(heroOf(view, view.check.who)) });
    if (view.fight) {
      const { due } = view.fight;
      if (due.some(isMe)) return t("Your turn!");
      const heroes = due.flatMap((id) => heroOf(view, id) ?? []);
      if (heroes.length > 2) return t("The party’s turn");
      const [first, second] = heroes.map(nameOf);
      if (first && second) return t("{first} and {second}’s turn", { first, second });
      if (first) return t("{name}’s turn", { name: first });
      const creatures = view.creatures.filter(({ id }) => due.includes(id));
      if (creatures.length === 0) return t("A fight!");
      return creatures.every(({ is_ally }) => is_ally) ? t("The allies’ turn") : t("The monsters’ turn");
    }
    return view.puzzle ? t("A puzzle!") : view.is_gm ? t("Ask: “What do you do?”") : t("What do you do?");
  },

  sound(event) {
    switch (event.type) {
      case "entered":
      case "moved":
        return "steps";
      case "shown":
        return event.what === "find" || event.what === "vendor" ? "coins" : "card";
      case "rolled":
      case "threw":
        return "dice";
      case "hp_changed":
        return event.change > 0 ? "heal" : "hit";
      case "left":
        return event.how === "gone" ? "steps" : "right";
      case "menaced":
        return event.what === "foiled" ? "right" : "growl";
      case "enchanted":
        return "heal";
      case "looted":
        return "coins";
      case "levelled_up":
        return "fanfare";
      case "puzzled":
        return event.what === "wrong" ? "wrong" : "card";
      case "turned":
        return TURNS[event.to];
      default:
        return undefined;
    }
  },
};

export default ui;
