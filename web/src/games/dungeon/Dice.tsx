import type { DieFaceProps } from "../../shell/contract";
import { Glyph } from "../../ui/Icon";
import { Pips } from "../../ui/Pips";
import { classes } from "../../ui/screen";

const SHIELD = "M0-21c6 4 11 5 17 5C18 2 12 15 0 22-12 15-18 2-17-16c6 0 11-1 17-5z";

export function BattleFace({ face }: { face: string }) {
  return (
    <svg class="die-face" viewBox="-32 -32 64 64" aria-hidden="true">
      {face === "skull" ? (
        <Glyph icon="death-skull" size={50} />
      ) : (
        <path
          d={SHIELD}
          fill={face === "white shield" ? "#fff" : "#17100b"}
          stroke="#17100b"
          stroke-width="3.5"
        />
      )}
    </svg>
  );
}

export function PipFace({ value }: { value: number }) {
  return <Pips value={value} look="die-face pips" colour="#fff6df" />;
}

export function dieFace({ face }: DieFaceProps) {
  return face === "skull" || face.endsWith("shield") ? <BattleFace face={face} /> : null;
}

/** Battle dice, with the faces that count standing out. */
export function BattleDice({ faces, counts, late }: { faces: string[]; counts: string; late?: boolean }) {
  const dice = faces.map((face, place) => ({ face, place }));
  return (
    <span class="thrown" role="img" aria-label={faces.join(", ") || "no dice"}>
      {dice.map(({ face, place }) => (
        <span
          key={place}
          class={classes("tumbler", face === counts ? "counts" : "misses")}
          style={{ animationDelay: `${place * 60 + (late ? 350 : 0)}ms` }}
        >
          <BattleFace face={face} />
        </span>
      ))}
    </span>
  );
}
