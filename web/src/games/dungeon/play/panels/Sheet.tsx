import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { rich, t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes, wide } from "../../../../ui/browser/screen";
import { Dialog } from "../../../../ui/Dialog";
import { hue, Icon, Medallion } from "../../../../ui/icons/Icon";
import { Gold } from "../../../../ui/Tallies";
import { joined, signed } from "../../../../ui/words";
import type { Hero, Item, View } from "../../types.gen";
import { lookOf, offersOf, type Props, promptOf } from "../common";
import { PowerList } from "../powers/Cards";
import { describeStatuses } from "../powers/words";
import { Life } from "./Party";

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
      <Button
        class={classes("sheet-button", potions > 0 && "stocked")}
        style={hue(look.colour)}
        onClick={() => setOpen(true)}
      >
        <span class={wide.value ? "grow" : "unseen"}>{t("Sheet and pack")}</span>
        {!wide.value && (
          <>
            <Medallion {...look} />
            <Life hero={hero} />
          </>
        )}
        {wide.value ? <Icon icon="swap-bag" /> : <small aria-hidden="true">{t("Pack")}</small>}
        {potions > 0 && (
          <span class="purse">
            <Icon icon="round-potion" />
            {rich("{potions}<unseen> to drink</unseen>", { potions })}
          </span>
        )}
      </Button>
      {open && <Sheet game={game} hero={hero} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Figures({ view, hero: { sheet, id } }: { view: View; hero: Hero }) {
  const bonus = sheet.move_bonus ? signed(sheet.move_bonus) : "";
  const far = sheet.far_attack ? t("{dice} from afar", { dice: sheet.far_attack }) : t("close only");
  const figures = [
    view.is_advanced
      ? [t("Steps"), view.steps[id], ""]
      : [t("Move"), t("{dice}d6{bonus}", { dice: sheet.move_dice, bonus }), ""],
    [t("Attack"), sheet.attack, far],
    [t("Defence"), sheet.defence, t("{dice} from afar", { dice: sheet.far_defence })],
    [t("Search"), signed(sheet.search), ""],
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

export function ItemRow({ item, note, children }: RenderableProps<{ item: Item; note?: string }>) {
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
      const note = joined([count > 1 && `× ${count}`, hero.sheet.in_use.includes(name) && t("in use")], ", ");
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
  const statuses = describeStatuses(hero);
  const mayDrink = (name: string) =>
    offersOf(pack).some(({ action }) => action.type === "drink" && action.item === name);
  const title = t("{name}, level {level} {kind}", {
    name: hero.name,
    level: hero.level,
    kind: kind?.name ?? "",
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="row">
        <Life hero={hero} /> <Gold amount={hero.gold} />
      </p>
      <Figures view={view} hero={hero} />
      <p>
        {kind?.knack_text}{" "}
        {!!mostUses && <b>{t("{uses} of {most} left.", { uses: hero.uses, most: mostUses })}</b>}
      </p>
      {hero.boosts.length > 0 && (
        <p class="purse">
          {hero.boosts
            .map(({ amount, stat }) =>
              t(
                "{stat, select, move {Next move} attack {Next attack} defence {Next defence} other {Next search}} {amount}.",
                { stat, amount: signed(amount) },
              ),
            )
            .join(" ")}
        </p>
      )}
      {statuses && <p class="purse">{statuses}.</p>}
      <PowerList view={view} hero={hero} names={hero.powers} />
      <ul class="wares" aria-label={t("Your pack")}>
        {gearOf(view, hero).map(({ name, note, item }) => (
          <ItemRow key={name} item={item} note={note}>
            {item.slot === "potion" && (
              <Button
                text={t("Drink")}
                class={mayDrink(name) ? "primary" : "barred"}
                aria-label={t("Drink {item}", { item: item.name })}
                onClick={async () => (await act({ type: "drink", item: name }, pack)) && onClose()}
              />
            )}
          </ItemRow>
        ))}
      </ul>
      {gifts.length > 0 && (
        <details>
          <summary>{t("Hand something over")}</summary>
          <div class="choices">
            {gifts.map(({ label, action }) => (
              <Button key={label} text={label} onClick={() => act(action, pack)} />
            ))}
          </div>
        </details>
      )}
      {view.heroes.length > 1 && hero.status === "standing" && (
        <Button
          text={hero.lets_pass ? t("Friends may pass me: yes") : t("Friends may pass me: no")}
          aria-pressed={hero.lets_pass}
          onClick={() => act({ type: "let_pass", allowed: !hero.lets_pass }, consent)}
        />
      )}
    </Dialog>
  );
}
