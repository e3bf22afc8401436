import { rich } from "../../../i18n";
import type { Piece, Step } from "../../../ui/Steps";

const LEVELS: Piece[] = [1, 2, 3, 4, 5].map((level) => ({
  label: String(level),
  shape: "tile",
  at: [(level - 3) * 2.7, -1.3],
  size: 2.3,
  motion: "pop",
  after: level * 0.12,
}));

const PICK_A_LEVEL: Piece[] = [
  ...LEVELS,
  { label: "4", shape: "token", at: [2.7, -1.3], size: 3.1, motion: "pop", after: 2 },
  { icon: "click", colour: "text", at: [3.7, 1.8], size: 3.4, motion: "walk", from: [-4, 2], after: 0.6 },
];

const drawn = (piece: Piece): Piece => ({ shape: "token", size: 2.5, motion: "fly", from: [0, 1], ...piece });

const DRAW_MARKERS: Piece[] = [
  drawn({ icon: "ogre", colour: "monster", at: [-4.2, -1], after: 0.6 }),
  drawn({ icon: "hooded-assassin", colour: "rogue", at: [0, -2.3], after: 1.1 }),
  drawn({ icon: "wizard-face", colour: "wizard", at: [4.2, -1], after: 1.6 }),
  { icon: "cauldron", at: [0, 1.6], size: 4.6, motion: "shake" },
];

const WOUND_AND_HEAL: Piece[] = [
  {
    icon: "hooded-assassin",
    colour: "rogue",
    shape: "figure",
    at: [-3.8, 0.5],
    size: 4.8,
    motion: "shake",
    after: 1,
  },
  { icon: "wizard-face", colour: "wizard", shape: "figure", at: [3.4, 0.5], size: 4.8 },
  drawn({ icon: "death-skull", colour: "bad", at: [-1.7, -1.7], from: [3.4, 0.5], after: 0.2 }),
  { icon: "hearts", colour: "good", shape: "token", at: [5.4, -1.7], size: 2.5, motion: "pop", after: 2.2 },
];

const LAST_ONE_STANDING: Piece[] = [
  { icon: "tombstone", colour: "muted", at: [-5, 1.7], motion: "pop", after: 0.3 },
  { icon: "tombstone", colour: "muted", at: [5, 1.7], motion: "pop", after: 0.9 },
  { icon: "wizard-face", colour: "wizard", shape: "figure", at: [0, 1.1], size: 4.8 },
  { icon: "crown", at: [0, -2.2], size: 3.2, motion: "fly", from: [0, -6], after: 1.5 },
];

export const CLASSIC_RULES: Step[] = [
  {
    icon: "scroll-unfurled",
    text: rich("<b>Pick a level,</b> from 1 (easy) to 5 (fiendish), and answer its question."),
    picture: PICK_A_LEVEL,
  },
  {
    icon: "cauldron",
    text: rich("<b>Right?</b> Draw that many skull markers from the pool, blind."),
    picture: DRAW_MARKERS,
  },
  {
    icon: "death-skull",
    text: rich("<b>A rival’s marker wounds them.</b> One of your own heals you."),
    picture: WOUND_AND_HEAL,
  },
  {
    icon: "laurel-crown",
    text: rich("<b>Be the last one standing.</b> When your card is full of skulls, you are out."),
    picture: LAST_ONE_STANDING,
  },
];
