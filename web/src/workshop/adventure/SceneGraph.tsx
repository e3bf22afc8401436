import { useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import { useSize } from "../../ui/useSize";
import { type Arrow, chart, keyOf, type Place } from "./layout";
import type { Sketch, Stop } from "./types.gen";

/** In pixels an em. Below the least the chart scrolls, so that it can still be read and tapped. */
const [LEAST_TYPE, MOST_TYPE] = [11.5, 21];

const SIGNS = [
  { icon: "crossed-swords", name: "fight", on: (stop: Stop) => stop.cards.length > 0 },
  { icon: "dice-twenty-faces-twenty", name: "check", on: (stop: Stop) => stop.has_check },
  { icon: "jigsaw-piece", name: "puzzle", on: (stop: Stop) => stop.has_puzzle },
  { icon: "shop", name: "vendor", on: (stop: Stop) => stop.has_vendor },
];

interface Props {
  sketch: Sketch;
  act: number;
  /** The scene under the cursor. */
  current: string | undefined;
  onScene(id: string): void;
  /** Is given the act’s first scene. */
  onAct(id: string): void;
}

const em = (units: number) => `${units / 16}em`;

function boxOf({ x, y, width, height }: Place) {
  return { left: em(x - width / 2), top: em(y - height / 2), width: em(width), height: em(height) };
}

export function SceneGraph({ sketch, act, current, onScene, onAct }: Props) {
  const { acts } = sketch.script;
  const stops = sketch.stops.filter((stop) => stop.act === act);
  const drawn = useMemo(() => chart(stops), [JSON.stringify(stops.map(({ id, exits }) => [id, exits]))]);
  const { frame, width, height } = useSize();
  const fit = Math.min((16 * width) / drawn.width, (16 * height) / drawn.height) - 0.1;
  const lit = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const [scene, pane] = [lit.current, frame.current];
    if (!scene || !pane) return;
    const [inner, outer] = [scene.getBoundingClientRect(), pane.getBoundingClientRect()];
    const beyond = (start: number, end: number) => Math.min(start - 20, 0) + Math.max(end + 20, 0);
    pane.scrollBy(
      beyond(inner.left - outer.left, inner.right - outer.right),
      beyond(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }, [current, drawn, width]);

  const piece = (place: Place) => {
    const stop = stops.find(({ id }) => id === place.id);
    if (place.kind === "end")
      return (
        <p key={place.key} class="chart-end" style={boxOf(place)}>
          <Icon icon="checkered-flag" /> {act === acts.length - 1 ? "The end" : `End of act ${act + 1}`}
        </p>
      );
    if (!stop)
      return (
        <p key={place.key} class="chart-missing" style={boxOf(place)}>
          <b class="one-line">{place.id}</b> <small>is not in this act</small>
        </p>
      );
    return (
      <button
        key={place.key}
        ref={stop.id === current ? lit : undefined}
        type="button"
        class={classes("chart-scene", stop.cards.length > 0 && "with-fight", !stop.is_reachable && "cut-off")}
        style={boxOf(place)}
        title={`${stop.title} (${stop.id})`}
        aria-current={stop.id === current}
        onClick={() => onScene(stop.id)}
      >
        <SceneFace stop={stop} isFirst={stop === stops[0]} stops={stops} />
      </button>
    );
  };
  return (
    <>
      <div class="row chart-acts">
        <h2 class="grow">{acts[act]?.title}</h2>
        <div class="row wrap">
          {acts.length > 1 &&
            acts.map(({ title }, number) => {
              const first = sketch.stops.find((stop) => stop.act === number);
              return (
                <button
                  key={number}
                  type="button"
                  title={title}
                  aria-pressed={number === act}
                  disabled={!first}
                  onClick={() => first && onAct(first.id)}
                >
                  Act {number + 1}
                </button>
              );
            })}
        </div>
      </div>
      <div class="chart-frame" ref={frame}>
        <div
          class="chart"
          style={{
            fontSize: `${Math.min(MOST_TYPE, Math.max(LEAST_TYPE, fit))}px`,
            width: em(drawn.width),
            height: em(drawn.height),
          }}
        >
          <svg viewBox={`0 0 ${drawn.width} ${drawn.height}`} aria-hidden="true">
            <Arrows arrows={drawn.arrows} lit={current === undefined ? undefined : keyOf(current)} />
          </svg>
          {drawn.places.map(piece)}
        </div>
      </div>
      <ul class="chart-key muted" aria-label="Key">
        {SIGNS.map(({ icon, name }) => (
          <li key={name}>
            <Icon icon={icon} /> {name}
          </li>
        ))}
        <li>
          <span class="dashes" /> only “if”
        </li>
      </ul>
    </>
  );
}

function SceneFace({ stop, isFirst, stops }: { stop: Stop; isFirst: boolean; stops: Stop[] }) {
  const onward = stop.exits.map(({ to }) => stops.find(({ id }) => id === to)?.title ?? to ?? "the end");
  return (
    <>
      <span class="chart-title" dir="auto">
        {stop.title}
      </span>
      <span class="chart-signs">
        {isFirst && <small>Start</small>}
        {!stop.is_reachable && <small>Unreachable</small>}
        {SIGNS.filter(({ on }) => on(stop)).map(({ icon, name }) => (
          <span key={name} role="img" aria-label={name}>
            <Icon icon={icon} />
          </span>
        ))}
      </span>
      <span class="unseen">Leads to {onward.join(", ") || "nothing"}.</span>
    </>
  );
}

function Arrows({ arrows, lit }: { arrows: Arrow[]; lit: string | undefined }) {
  const toneOf = ({ from, to, isTwoWay }: Arrow) =>
    from === lit || (isTwoWay && to === lit) ? "lit" : "dim";
  return ["dim", "lit"].map((tone) => (
    <g key={tone} class={`arrows-${tone}`}>
      <marker
        id={`head-${tone}`}
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerWidth="11"
        markerHeight="11"
        markerUnits="userSpaceOnUse"
        orient="auto-start-reverse"
      >
        <path d="M0 0l10 5-10 5 2-5z" fill="currentColor" />
      </marker>
      {arrows
        .filter((arrow) => toneOf(arrow) === tone)
        .map(({ from, to, path, isTwoWay, isConditional }) => (
          <path
            key={`${from} ${to}`}
            class={classes("chart-arrow", isConditional && "conditional")}
            d={path}
            marker-end={`url(#head-${tone})`}
            marker-start={isTwoWay ? `url(#head-${tone})` : undefined}
          />
        ))}
    </g>
  ));
}
