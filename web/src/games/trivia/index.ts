import "./trivia.css";
import "./characters.css";
import "./levels.css";
import "./question.css";
import "./draw.css";
import "./victory.css";
import "./teams.css";
import type { GameUi } from "../../shell/contract";
import { nameOf } from "../../shell/names";
import { Duel } from "./Duel";
import { step } from "./step";
import type { GameEvent, View } from "./types.gen";

const ui: GameUi<View, GameEvent> = {
  Screen: Duel,
  step,
  howToPlay: [
    {
      icon: "scroll-unfurled",
      title: "Pick a level,",
      text: "from 1 (easy) to 5 (fiendish), and answer its question.",
    },
    { icon: "cauldron", title: "Right?", text: "Draw that many skull markers from the pool, blind." },
    { icon: "death-skull", title: "A rival’s marker wounds them.", text: "One of your own heals you." },
    {
      icon: "laurel-crown",
      title: "Be the last one standing.",
      text: "When your card is full of skulls, you are out.",
    },
  ],

  headline({ view, table, you, event, playing, outcome, prompts }) {
    const speaker = nameOf(table, view.speaker);
    if (outcome) return "The duel is over";
    if (playing && event?.type === "ruled")
      return event.right ? `${speaker} is right!` : `No luck for ${speaker}`;
    if (playing && view.stage === "place") return view.question?.right ? "The draw" : "Cutthroat!";
    const mine = prompts.find((prompt) => prompt.holds_up_play);
    if (mine) return view.stage === "level" ? "Your turn: pick a level" : mine.title;
    switch (view.stage) {
      case "level":
        return view.speaker === you ? "Your turn" : `${speaker} picks a level`;
      case "dispute":
        return `Will ${speaker} accept the ruling?`;
      case "vote":
        if (view.tournament_qm !== null) return `${speaker} appeals to ${nameOf(table, view.tournament_qm)}`;
        return view.speaker === you ? "The table votes" : `Should ${speaker}’s answer count?`;
      case "place":
        return `${nameOf(table, view.drawer)} places a marker`;
      default:
        return view.question?.qm
          ? `${nameOf(table, view.question.qm)} asks ${speaker}`
          : `A question for ${speaker}`;
    }
  },

  sound(event) {
    switch (event.type) {
      case "turn_began":
        return "turn";
      case "asked":
      case "vote_called":
        return "card";
      case "ruled":
        return event.right ? "right" : "wrong";
      case "drew":
        return "clack";
      case "placed":
        return ({ wound: "hit", kill: "doom", heal: "heal", spare: undefined } as const)[event.effect];
      case "won":
        return "fanfare";
      default:
        return undefined;
    }
  },
};

export default ui;
