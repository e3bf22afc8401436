/** The pictures to pick from, and the search for them. */
import icons from "virtual:icons";
import { parse } from "yaml";
import { t } from "../../../../i18n";
import shelved from "./pictures.yaml?raw";

export interface Picture {
  icon: string;
  /** The first is its name, and the rest are other words to find it by. */
  as: string[];
  shelf?: string;
}

export const SHELVES: Record<string, string> = {
  people: t("People"),
  animals: t("Animals"),
  home: t("At home"),
  school: t("School"),
  toys: t("Toys"),
  food: t("Food"),
  outside: t("Outside"),
  dinosaurs: t("Dinosaurs"),
  space: t("Space"),
  tales: t("Fairy tales"),
};

const everyday = Object.entries(parse(shelved) as Record<string, Picture[]>).flatMap(([shelf, all]) =>
  all.map((each) => ({ ...each, shelf })),
);

export const PICTURES: Picture[] = [
  ...everyday,
  ...icons
    .filter((icon) => !everyday.some((each) => each.icon === icon))
    .map((icon) => ({ icon, as: [icon.replace(/-/g, " ")] })),
];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const isSame = (one: string, other: string) =>
  [one, `${one}s`, `${one}es`].includes(other) || `${other}s` === one;
const wordsOf = ({ icon, as }: Picture) => wordsIn([...as, icon].join(" "));

/** The best first. A whole word beats the start of one, and the last word counts most, as in “a golden key”. */
export function picturesOf(search: string): Picture[] {
  const wanted = wordsIn(search).filter((word) => !["a", "an", "the", "of", "my"].includes(word));
  const fit = (picture: Picture, word: string) => {
    if (isSame(picture.as[0] ?? "", word)) return 6;
    if (wordsOf(picture).some((each) => isSame(each, word))) return 4;
    return wordsOf(picture).some((each) => each.startsWith(word)) ? 1 : 0;
  };
  return PICTURES.map((picture) => ({
    picture,
    score: wanted.reduce((sum, word, at) => sum + fit(picture, word) * (at + 1), 0),
  }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ picture }) => picture);
}

export const guessIcon = (name: string) => (picturesOf(name)[0] ?? { icon: "sparkles" }).icon;
