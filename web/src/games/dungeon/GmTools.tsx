import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon, Medallion } from "../../ui/Icon";
import { capital } from "../../ui/words";
import type { Square } from "./board/squares";
import { isHero, lookOf, type Props } from "./common";
import { whereabouts } from "./describe";
import type { Hero, Monster, MonsterKind } from "./types.gen";

const LONGEST_NARRATION = 1000;

export function GmTools({ game }: { game: Props }) {
  const { view, act } = game;
  const [tool, open] = useState<"narrate" | "correct">();
  const [text, setText] = useState("");
  const close = () => open(undefined);
  const narrate = async () => {
    if (!(await act({ type: "narrate", text }))) return;
    setText("");
    close();
  };
  return (
    <>
      <button type="button" onClick={() => open("narrate")}>
        <Icon icon="quill-ink" /> Narrate
      </button>
      <button type="button" onClick={() => open("correct")}>
        <Icon icon="hearts" /> Life and gold
      </button>
      {tool === "narrate" && (
        <Dialog title="Narrate" onClose={close}>
          <textarea
            aria-label="Tell the table"
            placeholder="Somewhere ahead, a chain rattles…"
            rows={4}
            dir="auto"
            maxLength={LONGEST_NARRATION}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="button" class="primary big" onClick={narrate}>
            Tell the table
          </button>
        </Dialog>
      )}
      {tool === "correct" && (
        <Dialog title="Life and gold" onClose={close}>
          {[...view.heroes, ...view.monsters].map((figure) => (
            <Corrections key={figure.id} game={game} figure={figure} />
          ))}
        </Dialog>
      )}
    </>
  );
}

export function Corrections({ game: { view, act }, figure }: { game: Props; figure: Hero | Monster }) {
  const { icon, colour = "bad" } = lookOf(view, figure);
  const name = capital(figure.name);
  return (
    <div class="corrections">
      <Medallion icon={icon} colour={colour} />
      <p class="grow">
        <b class="one-line">{name}</b>
        {!isHero(figure) && <small class="one-line muted">{whereabouts(view, figure.square)}</small>}
      </p>
      <Amount
        key={`life ${figure.life}`}
        icon="hearts"
        label={`${name}’s life`}
        value={figure.life}
        set={(life) => act({ type: "set_life", figure: figure.id, life })}
      />
      {isHero(figure) && (
        <Amount
          key={`gold ${figure.gold}`}
          icon="two-coins"
          label={`${name}’s gold`}
          value={figure.gold}
          set={(gold) => act({ type: "set_gold", hero: figure.id, gold })}
        />
      )}
    </div>
  );
}

interface AmountProps {
  icon: string;
  label: string;
  value: number;
  set(value: number): unknown;
}

function Amount({ icon, label, value, set }: AmountProps) {
  const [typed, setTyped] = useState(String(value));
  const submit = (event: Event) => {
    event.preventDefault();
    set(Number(typed));
  };
  return (
    <form class="row" onSubmit={submit}>
      <Icon icon={icon} />
      <input
        type="number"
        inputMode="numeric"
        required
        min={0}
        aria-label={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" aria-label={`Set ${label}`} disabled={typed === String(value)}>
        Set
      </button>
    </form>
  );
}

export function AddMonster({ game: { view, act }, square }: { game: Props; square: Square }) {
  const [open, setOpen] = useState(false);
  const kinds = Object.entries(view.brief.box.monsters) as Array<[string, MonsterKind]>;
  const add = async (kind: string) => (await act({ type: "add_monster", kind, square })) && setOpen(false);
  return (
    <>
      <button type="button" class="offer" onClick={() => setOpen(true)}>
        <Icon icon="orc-head" /> <span class="grow">Add a monster here</span>
      </button>
      {open && (
        <Dialog title="Add a monster" roomy onClose={() => setOpen(false)}>
          <div class="wares">
            {kinds.map(([name, kind]) => (
              <button key={name} type="button" class="offer" onClick={() => add(name)}>
                <Medallion icon={kind.icon} colour="bad" />
                <span class="grow">
                  {kind.name}{" "}
                  <small>
                    Level {kind.level} {kind.habit}: life {kind.life}, attack {kind.attack}, defence{" "}
                    {kind.defence}
                  </small>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
