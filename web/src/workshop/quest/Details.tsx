/** The form for whatever is selected. */
import { around, type Square } from "../../games/dungeon/board/squares";
import { Icon, Medallion } from "../../ui/Icon";
import type { Desk } from "./desk";
import { cleared } from "./digging";
import { Line, Menu, Prose, Switch } from "./fields";
import { labelsAt, lookAt, placeName } from "./looks";
import { PieceForm } from "./PieceForm";
import { isBare, isGap, type Label } from "./plan";
import { TreasureForm } from "./TreasureForm";

export function Details({ desk }: { desk: Desk }) {
  const [plan, square] = [desk.plan.value, desk.selected.value];
  if (square === null || !plan.cells.has(square)) return <Rooms desk={desk} />;
  const [look, piece] = [lookAt(desk, square), plan.pieces.get(square)];
  if (!look) return <RoomForms key={square} desk={desk} square={square} />;
  return (
    <div key={square} class="stack">
      <div class="row">
        <Medallion icon={look.icon} />
        <h2 class="grow">{look.name}</h2>
        <MoveButton desk={desk} square={square} />
        <button
          type="button"
          aria-label="Remove"
          title="Remove"
          onClick={() => desk.reshape((now) => [cleared(now, [square]), null])}
        >
          <Icon icon="trash-can" />
        </button>
      </div>
      {piece ? (
        <PieceForm desk={desk} square={square} piece={piece} />
      ) : (
        !isGap(plan, square) && <RoomForms desk={desk} square={square} />
      )}
    </div>
  );
}

function MoveButton({ desk, square }: { desk: Desk; square: Square }) {
  const move = () => {
    desk.lift(square);
    document.querySelector<HTMLElement>(".quest-map .lens")?.focus();
  };
  return (
    <button type="button" onClick={move}>
      Move
    </button>
  );
}

function Rooms({ desk }: { desk: Desk }) {
  const plan = desk.plan.value;
  const floorNear = (square: Square) =>
    [square, ...around(square)].find((each) => isBare(plan, each)) ?? square;
  const { areas, areaAt } = desk.layout.value;
  const labelled = new Set(plan.labels.map(({ square }) => areaAt.get(square)));
  const unnamed = areas
    .filter((area) => area.wide && !labelled.has(area))
    .map(({ squares }): Label => ({ square: squares[0] as Square, text: "It has no name or story yet." }));
  return (
    <div class="stack">
      <h2>Your dungeon</h2>
      <p class="muted">
        Draw a room, join it on with a corridor, and put something nasty in it. Tap anything on the map to
        change it here.
      </p>
      <ul class="stack listing">
        {[...plan.labels, ...unnamed].map(({ square, name, text }, place) => (
          <li key={place}>
            <button type="button" onClick={() => desk.seek(floorNear(square))}>
              <span class="grow">
                {name || placeName(desk, square)}
                <small class="one-line">{text}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function RoomForms({ desk, square }: { desk: Desk; square: Square }) {
  const labels = labelsAt(desk, square);
  return (
    <>
      {labels.length > 1 && (
        <p class="fault">These have run together. Part them with a door or an arch, or forget all but one.</p>
      )}
      {(labels.length ? labels : [{ square }]).map((label, place) => (
        <RoomForm key={place} desk={desk} label={label} isSpare={labels.length > 1} />
      ))}
    </>
  );
}

function RoomForm({ desk, label, isSpare }: { desk: Desk; label: Label; isSpare: boolean }) {
  const [plan, selected] = [desk.plan.value, desk.selected.value ?? 0];
  const wide = desk.layout.value.areaAt.get(label.square)?.wide;
  const replace = (next: Label[], field?: string) => {
    const all = plan.labels.includes(label) ? plan.labels : [...plan.labels, label];
    desk.edit({ ...plan, labels: all.flatMap((each) => (each === label ? next : each)) }, field);
  };
  const set = (part: Partial<Label>, field = Object.keys(part).join()) => {
    const next = { ...label, ...part };
    const isUsed =
      next.name ||
      next.text ||
      next.note ||
      next.treasure ||
      next.sealed ||
      typeof next.corridor === "boolean";
    replace(isUsed ? [next] : [], `room ${label.square} ${field}`);
  };
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">{(label.corridor ?? !wide) ? "This corridor" : "This room"}</h2>
        {wide && !isSpare && isBare(plan, selected) && <MoveButton desk={desk} square={selected} />}
      </div>
      <Line label="Name" value={label.name ?? ""} set={(name) => set({ name: name || undefined })} />
      <Prose
        label="Read aloud on the way in"
        value={label.text ?? ""}
        placeholder="What do the heroes see, hear and smell?"
        set={(text) => set({ text })}
      />
      <Prose label="Note for the game master" value={label.note ?? ""} set={(note) => set({ note })} />
      <Menu
        label="Its monsters wake"
        value={String(label.corridor ?? "")}
        options={[
          ["", `As usual for a ${wide ? "room" : "corridor"}`],
          ["false", "As soon as it is shown"],
          ["true", "When they see a hero"],
        ]}
        set={(corridor) => set({ corridor: corridor ? corridor === "true" : undefined })}
      />
      <TreasureForm
        desk={desk}
        title="A search finds"
        treasure={label.treasure}
        set={(treasure, field) => set({ treasure }, field)}
      />
      <Switch
        label="Sealed: no way need lead here"
        icon="brick-wall"
        value={!!label.sealed}
        set={(sealed) => set({ sealed })}
      />
      {isSpare && (
        <button type="button" class="bad" onClick={() => replace([])}>
          Forget {label.name ? `“${label.name}”` : "this one"}
        </button>
      )}
    </div>
  );
}
