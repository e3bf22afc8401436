import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OpenPrompt } from "../../../api/types.gen";
import { t } from "../../../i18n";
import { classes } from "../../../ui/browser/screen";
import { Dialog } from "../../../ui/Dialog";
import type { NameLevel } from "../types.gen";
import type { Props } from "./props";
import "./level-choice.css";

/** The levels mostly offer the same three. */
const MOST_SHOWN = 5;

interface ChoiceProps extends Pick<Props, "act"> {
  /** What is on offer at each level. */
  categories: string[][];
  prompt: OpenPrompt | undefined;
  children(pick: (level: number) => void): ComponentChildren;
}

/** Goes round the levels' tiles, and asks for a category once one of them is tapped. */
export function LevelChoice({ categories, prompt, act, children }: ChoiceProps) {
  const [tapped, setTapped] = useState<{ level: number; prompt: string }>();
  const level = tapped && tapped.prompt === prompt?.id ? tapped.level : undefined;
  const pick = (level: number) => {
    if (!prompt) return;
    if (categories[level - 1]?.length) setTapped({ level, prompt: prompt.id });
    else act({ type: "name_level", level }, prompt);
  };
  // In the same order as the level's categories.
  const actions = prompt?.choices
    .map(({ action }) => action as NameLevel)
    .filter((each) => each.level === level);
  const onOffer = [...new Set(categories.flat())];
  return (
    <>
      {onOffer.length > 0 && (
        <ul class={classes("on-offer", !prompt && "watched")} aria-label={t("Categories on offer")}>
          {onOffer.slice(0, MOST_SHOWN).map((name) => (
            <li key={name} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      )}
      {children(pick)}
      {prompt && level && (
        <Dialog title={t("Level {level}: about what?", { level })} onClose={() => setTapped(undefined)}>
          <div class="categories">
            {categories[level - 1]?.map((category, at) => (
              <button
                key={at}
                type="button"
                class="parchment"
                dir="auto"
                onClick={() => act(actions?.[at], prompt)}
              >
                {category}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
