/** Where tokens may go. The server has the last word; this only decides what to light up. */
import type { Box, Held, HeroView, Shift, Token, View } from "../types.gen";

export type Slot = Shift["slot"];
export type Layer = NonNullable<Shift["layer"]>;

/** A token in a folio: a slot's whole stack, or just what is on it. */
export interface Grip {
  slot: Slot;
  layer: Layer;
}

export const SLOTS: Record<Slot, { name: string; icon: string }> = {
  head: { name: "Head", icon: "light-helm" },
  neck: { name: "Neck", icon: "gem-pendant" },
  main_hand: { name: "Main hand", icon: "gladius" },
  off_hand: { name: "Off hand", icon: "round-shield" },
  body: { name: "Body", icon: "t-shirt" },
  feet: { name: "Feet", icon: "walking-boot" },
  pet: { name: "Pet", icon: "paw-print" },
  pocket_1: { name: "Pocket 1", icon: "trousers" },
  pocket_2: { name: "Pocket 2", icon: "trousers" },
  pack_1: { name: "Backpack 1", icon: "knapsack" },
  pack_2: { name: "Backpack 2", icon: "knapsack" },
  pack_3: { name: "Backpack 3", icon: "knapsack" },
  pack_4: { name: "Backpack 4", icon: "knapsack" },
};
export const SLOT_NAMES = Object.keys(SLOTS) as Slot[];

const isHand = (slot: Slot) => slot.endsWith("_hand");
const isStowage = (slot: Slot) => /^(pocket|pack)/.test(slot);

export function mayPlay(view: View, hero: HeroView): boolean {
  return (hero.yours || view.is_gm) && view.stage !== "over";
}

/** Only the game master can reach into the bags of someone who is unconscious. */
export function mayHandle(view: View, hero: HeroView): boolean {
  return mayPlay(view, hero) && hero.status === "playing" && (view.is_gm || !hero.folio.down);
}

export function heldAt(hero: HeroView, { slot, layer }: Grip): Held | undefined {
  const held = hero.folio.slots[slot];
  if (layer === "token") return held;
  const rider = held?.[layer];
  return rider ? { token: rider } : undefined;
}

/** Every token of a folio, with rings and what the pet carries listed by themselves. */
export function gripsOf(hero: HeroView): Grip[] {
  const layers: Layer[] = ["token", "buff", "carries"];
  return SLOT_NAMES.flatMap((slot) => layers.map((layer) => ({ slot, layer }))).filter((grip) =>
    heldAt(hero, grip),
  );
}

export function nameOfHeld(box: Box, { token, buff, carries }: Held): string {
  const name = (id: string) => box.loot[id]?.name ?? id;
  return name(token) + (buff ? ` with ${name(buff)}` : "") + (carries ? ` carrying ${name(carries)}` : "");
}

export function placeOfUse(token: Token, held: Held): Slot | undefined {
  return held.odd
    ? ({ weapon: "main_hand", shield: "off_hand" } as const)[held.odd]
    : (token.wear ?? undefined);
}

function fits(token: Token, slot: Slot): boolean {
  if (token.kind === "pet" || slot === "pet") return token.wear === slot;
  return isStowage(slot) || isHand(slot) || token.wear === slot;
}

/** The slots to light up. A swap that puts nothing to use is left out, so that a tap there just looks. */
export function targetsOf(box: Box, hero: HeroView, grip: Grip): Slot[] {
  const held = heldAt(hero, grip);
  const token = box.loot[held?.token ?? ""];
  if (!held || !token) return [];
  return SLOT_NAMES.filter((slot) => {
    if (slot === grip.slot) return false;
    const there = hero.folio.slots[slot];
    const other = box.loot[there?.token ?? ""];
    if (!there || !other) return fits(token, slot);
    if (slot === "pet") return !!token.paw && !there.carries && !held.buff;
    if (other.wear && token.fits?.includes(other.wear)) return !there.buff;
    if (grip.layer !== "token" || !fits(token, slot) || !fits(other, grip.slot)) return false;
    return placeOfUse(token, held) === slot || placeOfUse(other, there) === grip.slot;
  });
}

/** S36. Whatever is stacked on the token is kept. */
export function salePrice(box: Box, { token }: Held): number {
  return Math.floor((box.loot[token]?.price ?? 0) / 2);
}
