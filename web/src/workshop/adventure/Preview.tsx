/** What is under the cursor, as the players will see it. */
import "../../games/story/cards.css";
import { MonsterCard, PuzzleSide } from "../../games/story/Cards";
import { FOOT } from "../../games/story/map/looks";
import { Tile } from "../../games/story/map/Tile";
import { Paragraphs } from "../../games/story/Page";
import { Icon } from "../../ui/Icon";
import type { Card, Option, Script, Section, Sketch, Step, Stop, TileView } from "./types.gen";

/** Room for the trees and rocks round a tile's edge. */
const RIM = 16;

export function Preview({ sketch, shown }: { sketch: Sketch; shown: Pick<Section, "subject" | "id"> }) {
  const { script, stops } = sketch;
  const stop = shown.subject === "scene" && stops.find(({ id }) => id === shown.id);
  if (stop) return <ScenePreview stop={stop} sketch={sketch} />;
  if (shown.subject === "tile") return <TilePicture tile={entry(script.tiles, shown.id)} />;
  if (shown.subject === "monster") return <Monster card={entry(script.monsters, shown.id)} />;
  return shown.subject === "puzzle" ? <PuzzleCard script={script} /> : null;
}

/** An author's id may be a word such as “constructor”. */
function entry<T>(table: Partial<Record<string, T>>, id: string): T | undefined {
  return Object.keys(table).includes(id) ? table[id] : undefined;
}

function ScenePreview({ stop, sketch: { script, stops } }: { stop: Stop; sketch: Sketch }) {
  const scene = script.acts[stop.act]?.scenes.find(({ id }) => id === stop.id);
  if (!scene) return null;
  const onward = (steps: Step[] = []) =>
    [...new Set(steps.flatMap((step) => outcomeOf(step, stops)))].join(" or ") || "stay here";
  return (
    <>
      <TilePicture tile={entry(script.tiles, scene.tile)} />
      <article class="parchment stack scene-page">
        <h2 dir="auto">{stop.title}</h2>
        {scene.aloud ? <Paragraphs text={scene.aloud} /> : <p class="muted">Nothing is read aloud here.</p>}
      </article>
      {scene.secret && (
        <div class="scene-secret">
          <b>
            <Icon icon="semi-closed-eye" /> For the game master
          </b>
          <Paragraphs text={scene.secret} />
        </div>
      )}
      {scene.choices && (
        <ul class="scene-choices" aria-label="Choices">
          {scene.choices.map((choice, at) => (
            <li key={at}>
              <b dir="auto">{choice.label}</b>
              <small class="muted">{termsOf(choice, onward).join(" · ").replace("· →", "→")}</small>
            </li>
          ))}
        </ul>
      )}
      {stop.cards.map((id) => (
        <Monster key={id} card={entry(script.monsters, id)} />
      ))}
      {stop.has_puzzle && <PuzzleCard script={script} />}
    </>
  );
}

function outcomeOf({ go, end, monsters, puzzle }: Step, stops: Stop[]): string[] {
  if (go) return [stops.find(({ id }) => id === go)?.title ?? go];
  if (end) return ["end of the act"];
  if (monsters?.length) return ["a fight"];
  return puzzle ? ["the puzzle"] : [];
}

function termsOf(choice: Option, onward: (steps?: Step[]) => string): string[] {
  const terms = [choice.if && `If ${choice.if}`, choice.pay ? `${choice.pay} gold` : ""];
  const check = [choice.check ?? []].flat().join(" and ");
  const [pass, fail] = [onward(choice.pass), onward(choice.fail)];
  if (!check) terms.push(`→ ${onward(choice.do)}`);
  else if (pass === fail) terms.push(`${check} check → ${pass}`);
  else terms.push(`${check} check`, `pass → ${pass}`, `fail → ${fail}`);
  return terms.filter((term): term is string => Boolean(term));
}

function TilePicture({ tile }: { tile: TileView | undefined }) {
  if (!tile) return null;
  const [left, top] = [tile.left * FOOT - RIM, tile.top * FOOT - RIM];
  return (
    <figure class="scene-tile">
      <svg
        viewBox={`${left} ${top} ${tile.width * FOOT + 2 * RIM} ${tile.height * FOOT + 2 * RIM}`}
        aria-hidden="true"
      >
        <Tile tile={tile} />
      </svg>
      <figcaption class="muted centred">
        {tile.name} · {tile.width} by {tile.height} feet
      </figcaption>
    </figure>
  );
}

function Monster({ card }: { card: Card | undefined }) {
  if (!card) return null;
  const { hp, resolve = 1, arm = 0, label = null } = card;
  const face = { speed: 0, range: 0, pounds: 0, ...card, arm, label, ways: [] };
  const row = { id: 0, name: "", hp, max_hp: hp, resolve, most_resolve: resolve };
  return <MonsterCard card={face} rows={[row]} />;
}

function PuzzleCard({ script: { puzzle } }: { script: Script }) {
  if (!puzzle) return null;
  return (
    <>
      <PuzzleSide title={puzzle.title} side="Front" text={puzzle.front} />
      <PuzzleSide title={puzzle.title} side="Back" text={puzzle.back} />
    </>
  );
}
