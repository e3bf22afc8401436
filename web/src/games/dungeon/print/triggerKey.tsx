/** The quest book's list of what happens. The server has put each trigger into words. */
import { t } from "../../../i18n";
import { type Block, entry, heading, prose, Tick } from "../../../print/flow";
import { joined, listed } from "../../../ui/words";
import type { Effect, QuestKit, Trigger, TriggerWords } from "./types.gen";

const MOST_HEROES = 5;

export function partyOf({ party = 1, up_to = MOST_HEROES }: { party?: number; up_to?: number }): string {
  if (party === up_to) return t("{count, plural, one {A lone hero} other {# heroes}}", { count: party });
  if (up_to < MOST_HEROES) return t("{least} to {most} heroes", { least: party, most: up_to });
  return party > 1 ? t("{count}+ heroes", { count: party }) : "";
}

/** What the key says of a thing that triggers know by its tag. */
export function tagNote({ quest, labels }: QuestKit, tag: string | null | undefined): string | false {
  if (!tag || !quest.triggers?.length) return false;
  const numbers = quest.triggers.flatMap(({ when }, at) => {
    const { countdown, found, ...tags } = when ?? {};
    return Object.values(tags).includes(tag) ? String(at + 1) : [];
  });
  const label = labels[tag] ?? tag;
  return numbers.length
    ? t("“{tag}”: see {count, plural, one {trigger} other {triggers}} {numbers}.", {
        tag: label,
        count: numbers.length,
        numbers: listed(numbers),
      })
    : t("Triggers call it “{tag}”.", { tag: label });
}

function lastWords(steps: Effect[] = []): Block[] {
  return steps.flatMap(({ win, lose, give }) => prose(win || lose || give?.text, "p-aloud p-inset"));
}

function triggerBlocks(
  trigger: Trigger,
  { number, name, when, does, repeats, replies }: TriggerWords,
): Block[] {
  const { parley } = trigger;
  const countdown = trigger.when?.countdown;
  const about = [
    partyOf(trigger),
    repeats && t("Every time"),
    !!countdown && t("Count it down aloud, as “{name}”", { name: countdown }),
  ];
  const title = (
    <>
      <b dir="auto">{joined([`${number + 1}.`, !!name && `${name}.`, when])}</b>
      <small>{joined(about, " · ")}</small>
    </>
  );
  return [
    { ...entry("lever", title, !repeats && <Tick />), keep: true },
    ...prose(does, "p-text p-inset"),
    ...lastWords(trigger.do),
    ...prose(parley?.text, "p-aloud p-inset"),
    ...(parley?.choices ?? []).flatMap(({ label, gold, needs, do: steps }, at) => [
      ...prose(
        joined([
          !!gold && t("It costs {gold} gold.", { gold }),
          !!needs && t("Offer it only if they have {name}.", { name: needs }),
          replies[at],
        ]),
        "p-text p-inset",
        t("“{name}”", { name: label }),
      ),
      ...lastWords(steps),
    ]),
  ];
}

export function triggerKey({ quest, triggers: words, flags }: QuestKit): Block[] {
  const { triggers = [], finds = [] } = quest;
  if (triggers.length === 0) return [];
  const flag = (icon: string, name: string, about = "") =>
    entry(
      icon,
      <>
        <b dir="auto">{name}</b>
        {about && <small>{about}</small>}
      </>,
      <Tick />,
    );
  const [FIND, FLAG] = [{ icon: "swap-bag" }, { icon: "flying-flag" }];
  return [
    heading(t("Triggers"), "lever"),
    ...prose(
      t(
        "Look here after every action, and at the end of each round. Tick a trigger when it has happened, and a flag or find while it is set. To weaken a monster, halve its life. One that is sent off leaves its treasure.",
      ),
      "p-note",
    ),
    ...words.flatMap((each) => triggerBlocks(triggers[each.number] as Trigger, each)),
    ...(finds.length + flags.length > 0 ? [heading(t("Finds and flags"), FLAG.icon)] : []),
    ...finds.map(({ name, text, keep, assume }) =>
      flag(
        FIND.icon,
        name,
        joined([
          text,
          keep && t("It is kept from quest to quest."),
          assume && t("New heroes start with it."),
        ]),
      ),
    ),
    ...flags.map((name) => flag(FLAG.icon, name)),
  ];
}
