/** A line over the board: why a turn was handed back, or a part of the advanced game that is new to this device. */
import { useEffect, useState } from "preact/hooks";
import { rulesSeen } from "../../../../api/device";
import type { OpenPrompt } from "../../../../api/types.gen";
import { t } from "../../../../i18n";
import { Icon } from "../../../../ui/icons/Icon";
import type { Hero, View } from "../../types.gen";

const FLEETING_SECONDS = 6;

const HINTS = {
  explore: { icon: "boot-prints", text: t("No need to take turns. Tap a door or a square to go there.") },
  pressed: { icon: "sands-of-time", text: t("For now, each round waits for everyone.") },
  move: { icon: "crossed-swords", text: t("One action: attack, or use a power. The walk is included.") },
  fought: { icon: "boot-prints", text: t("You can still walk. Don’t stay where a blow will land!") },
  down: { icon: "knockout", text: t("Down, but not out! Cheer a friend, or put a monster off.") },
  plan: { icon: "hourglass", text: t("Choose now, and it plays when your turn comes.") },
};

function momentOf(view: View, hero: Hero, prompt: OpenPrompt): keyof typeof HINTS {
  if (view.exploring) return view.pressed ? "pressed" : "explore";
  if (hero.status === "fallen") return "down";
  if (prompt.kind === "plan") return "plan";
  return view.turn?.stage === "fought" ? "fought" : "move";
}

export function useHint(view: View, hero: Hero, prompt: OpenPrompt | undefined) {
  if (!prompt || !view.is_advanced) return undefined;
  const turn = view.turn?.hero === hero.id ? view.turn : null;
  if (turn?.setback && turn.stage !== "fought" && turn.entered.length === 1)
    return { icon: "hourglass", text: turn.setback, learn() {}, fleeting: false };
  const moment = momentOf(view, hero, prompt);
  const name = `dungeon/${moment}`;
  if (rulesSeen.value.includes(name)) return undefined;
  const learn = () => {
    rulesSeen.value = [...new Set([...rulesSeen.value, name])];
  };
  // These two lie over the monsters that the player is choosing between.
  return { ...HINTS[moment], learn, fleeting: moment === "move" || moment === "plan" };
}

export function Hint({ icon, text, fleeting }: { icon: string; text: string; fleeting: boolean }) {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(fleeting), FLEETING_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class={isGone ? "unseen" : "parchment first-hint"} role="note">
      <Icon icon={icon} /> {text}
    </p>
  );
}
