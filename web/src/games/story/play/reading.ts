/** What the story's narrator reads. */
import { t } from "../../../i18n";
import type { Line, Reading } from "../../../table/gameUi";
import type { GameEvent, Passage, View } from "../types.gen";
import { figureOf, nameOf, partyOf } from "./common";

function passageLine({ text, by }: Passage, { brief }: View): Line {
  return { text, lead: by ?? undefined, language: brief.language, isPassage: true };
}

function line(event: GameEvent, view: View): Line | undefined {
  if (event.type === "told") return passageLine(event.passage, view);
  if (event.type === "entered") return { text: event.title, language: view.brief.language };
  if (event.type === "rolled" && event.purpose === "check") {
    const [name, roll] = [nameOf(figureOf(view, event.figure)), event.roll];
    return {
      text: event.passed
        ? t("{name} rolls {roll}. It works!", { name, roll })
        : t("{name} rolls {roll}. Not quite!", { name, roll }),
    };
  }
  // What has no beat, such as a vote, is only for the log.
  return event.text && event.beat > 0 && event.type !== "moved" ? { text: event.text } : undefined;
}

function page(view: View): Line[] {
  const { puzzle, vendor, choices, votes, brief } = view;
  const { language } = brief;
  const foes = view.creatures.filter(({ is_ally }) => !is_ally);
  const cards = [
    puzzle?.front,
    puzzle?.back,
    vendor?.text,
    ...foes.map(({ card }) => view.cards[card]?.text),
  ];
  const people = partyOf(view).filter(({ is_person, folio }) => is_person && !folio.down);
  const isAsking = choices.length > 0 && people.some(({ id }) => !(id in votes));
  const titles = choices.map((label) => ({ text: view.choice_titles[label] ?? "", language }));
  return [
    ...view.told.filter(({ secret }) => !secret).map((passage) => passageLine(passage, view)),
    ...[...new Set(cards)].flatMap((text) => (text ? { text, language, isReadOnce: true } : [])),
    ...(isAsking ? [{ text: t("What do you do?") }, ...titles] : []),
  ];
}

export const reading: Reading<View, GameEvent> = {
  language: ({ brief }) => brief.language,
  // A first adventure is often a child's, whether or not anyone has said so.
  isUsual: ({ gm_is_person, brief }, hasChild) => !gm_is_person && (hasChild || brief.levels[0] === 0),
  line,
  page,
};
