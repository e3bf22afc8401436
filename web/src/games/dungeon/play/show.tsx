/** A quest's opening and music, and what it adds to the ending. */

import { t } from "../../../i18n";
import type { Mood, Opening } from "../../../table/gameUi";
import type { View } from "../types.gen";
import { lookOf, type Props } from "./common";

export function opening(view: View): Opening {
  const { title, goal, box } = view.brief;
  return {
    title,
    stakes: goal.text,
    cast: view.heroes.map((hero) => ({
      name: hero.name,
      look: { colour: "gold", drawing: null, ...lookOf(view, hero) },
      note: t("Level {level} {hero}", { level: hero.level, hero: box.heroes[hero.kind]?.name ?? "" }),
    })),
  };
}

export function mood({ stage, monsters, alarm }: View): Mood {
  const awake = monsters.filter((monster) => monster.awake);
  if (stage === "shop") return "lobby";
  if (alarm || awake.some((monster) => monster.goal)) return "finale";
  if (awake.length > 0) return "danger";
  return monsters.length > 0 ? "thinking" : "calm";
}

export function Epilogue({ view }: Props) {
  const count = view.counted_round;
  return (
    <>
      {view.told?.text && (
        <p class="parchment epilogue" dir="auto">
          {view.told.text.trim()}
        </p>
      )}
      <p>
        {view.stage === "won"
          ? t("Won in {count, plural, one {# round} other {# rounds}}.", { count })
          : t("Lost after {count, plural, one {# round} other {# rounds}}.", { count })}{" "}
        <b>{view.spoils.join(" ")}</b>
      </p>
    </>
  );
}
