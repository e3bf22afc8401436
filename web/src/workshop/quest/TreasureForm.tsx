import type { Desk } from "./desk";
import { keysOf } from "./doors";
import { Bag, Count, Line, Menu, type Option, Prose } from "./fields";
import type { Treasure } from "./types.gen";

export const MOST_GOLD = 99_999;
const MOST_ITEMS = 20;

interface Props {
  desk: Desk;
  title: string;
  treasure: Treasure | null | undefined;
  set(treasure: Treasure | undefined, field: string): void;
}

export function TreasureForm({ desk, title, treasure, set }: Props) {
  const held = treasure ?? {};
  const change = (part: Treasure) => {
    const next = { ...held, ...part };
    const isEmpty = !next.gold && !next.items?.length && !next.key && !next.prize && !next.text;
    set(isEmpty ? undefined : next, `treasure ${Object.keys(part)}`);
  };
  const keys = keysOf(desk.plan.value).map((key): Option => [key, key]);
  return (
    <fieldset class="stack hoard">
      <legend>{title}</legend>
      <div class="pair">
        <Count
          label="Gold"
          value={held.gold}
          least={0}
          most={MOST_GOLD}
          usual={0}
          set={(gold) => change({ gold })}
        />
        <Menu
          label="Key"
          value={held.key ?? ""}
          options={[["", keys.length ? "None" : "No door is locked"], ...keys]}
          set={(key) => change({ key: key || undefined })}
        />
      </div>
      <Bag
        label="Items"
        value={held.items ?? []}
        kinds={desk.box.items}
        most={MOST_ITEMS}
        set={(items) => change({ items })}
      />
      <Line
        label="Prize to fetch"
        value={held.prize ?? ""}
        placeholder="None"
        set={(prize) => change({ prize: prize || undefined })}
      />
      <Prose label="Read aloud when it is found" value={held.text ?? ""} set={(text) => change({ text })} />
    </fieldset>
  );
}
