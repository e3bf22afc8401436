import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { hue, Icon, Medallion } from "../../ui/Icon";
import { wide } from "../../ui/screen";
import { Gold } from "../../ui/Tallies";
import { signed } from "../../ui/words";
import { lookOf, offersOf, type Props, promptOf } from "./common";
import { Life } from "./Party";
import type { Hero, Item, View } from "./types.gen";

interface SheetProps {
  game: Props;
  hero: Hero;
}

export function SheetButton({ game, hero }: SheetProps) {
  const [open, setOpen] = useState(false);
  const look = lookOf(game.view, hero);
  const potions = hero.gear.filter((item) => game.view.brief.box.items[item]?.slot === "potion").length;
  return (
    <>
      <button type="button" class="sheet-button" style={hue(look.colour)} onClick={() => setOpen(true)}>
        <span class={wide.value ? "grow" : "unseen"}>Sheet and pack</span>
        {!wide.value && (
          <>
            <Medallion {...look} />
            <Life hero={hero} />
          </>
        )}
        {wide.value ? <Icon icon="swap-bag" /> : <small aria-hidden="true">Pack</small>}
        {potions > 0 && (
          <span class="purse">
            <Icon icon="round-potion" />
            {potions}
            <span class="unseen"> to drink</span>
          </span>
        )}
      </button>
      {open && <Sheet game={game} hero={hero} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Figures({ hero: { sheet } }: { hero: Hero }) {
  const figures = [
    ["Move", `${sheet.move_dice}d6${sheet.move_bonus ? signed(sheet.move_bonus) : ""}`, ""],
    ["Attack", sheet.attack, sheet.far_attack ? `${sheet.far_attack} from afar` : "close only"],
    ["Defence", sheet.defence, `${sheet.far_defence} from afar`],
    ["Search", signed(sheet.search), ""],
  ];
  return (
    <dl class="hero-figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ItemRow({
  item,
  note,
  children,
}: {
  item: Item;
  note?: string;
  children?: ComponentChildren;
}) {
  return (
    <li class="ware">
      <Medallion icon={item.icon} />
      <p class="grow">
        <b>{item.name}</b> {note && <em>{note}</em>}
        <small>{item.effect || item.text}</small>
      </p>
      {children}
    </li>
  );
}

/** Each kind of item that a hero has, potions first. */
export function gearOf(view: View, hero: Hero) {
  return [...new Set(hero.gear)]
    .map((name) => {
      const count = hero.gear.filter((each) => each === name).length;
      const note = [count > 1 && `× ${count}`, hero.sheet.in_use.includes(name) && "in use"]
        .filter(Boolean)
        .join(", ");
      return { name, note, item: view.brief.box.items[name] as Item };
    })
    .sort((first, second) => Number(second.item.slot === "potion") - Number(first.item.slot === "potion"));
}

function Sheet({ game, hero, onClose }: SheetProps & { onClose(): void }) {
  const { view, act } = game;
  const kind = view.brief.box.heroes[hero.kind];
  const [pack, consent] = [promptOf(game, "pack"), promptOf(game, "consent")];
  const gifts = offersOf(pack).filter(({ action }) => action.type === "give");
  const mostUses = kind?.levels[hero.level - 1]?.uses;
  return (
    <Dialog title={`${hero.name}, level ${hero.level} ${kind?.name}`} onClose={onClose}>
      <p class="row">
        <Life hero={hero} /> <Gold amount={hero.gold} />
      </p>
      <Figures hero={hero} />
      <p>
        {kind?.knack_text} {!!mostUses && <b>{`${hero.uses} of ${mostUses} left.`}</b>}
      </p>
      {hero.boosts.length > 0 && (
        <p class="purse">
          {hero.boosts.map(({ amount, stat }) => `Next ${stat} ${signed(amount)}.`).join(" ")}
        </p>
      )}
      <ul class="wares" aria-label="Your pack">
        {gearOf(view, hero).map(({ name, note, item }) => (
          <ItemRow key={name} item={item} note={note}>
            {item.slot === "potion" && (
              <button
                type="button"
                class={
                  offersOf(pack).some(({ action }) => action.type === "drink" && action.item === name)
                    ? "primary"
                    : "barred"
                }
                aria-label={`Drink ${item.name}`}
                onClick={async () => (await act({ type: "drink", item: name }, pack)) && onClose()}
              >
                Drink
              </button>
            )}
          </ItemRow>
        ))}
      </ul>
      {gifts.length > 0 && (
        <details>
          <summary>Hand something over</summary>
          <div class="choices">
            {gifts.map(({ label, action }) => (
              <button key={label} type="button" onClick={() => act(action, pack)}>
                {label}
              </button>
            ))}
          </div>
        </details>
      )}
      {view.heroes.length > 1 && hero.status === "standing" && (
        <button
          type="button"
          aria-pressed={hero.lets_pass}
          onClick={() => act({ type: "let_pass", allowed: !hero.lets_pass }, consent)}
        >
          Friends may pass me: {hero.lets_pass ? "yes" : "no"}
        </button>
      )}
    </Dialog>
  );
}
