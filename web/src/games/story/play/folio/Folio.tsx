import { useState } from "preact/hooks";
import type { SaveDrawing, Stroke } from "../../../../api/drawings";
import { t } from "../../../../i18n";
import { Portrait } from "../../../../table/seats/Portrait";
import { Button } from "../../../../ui/Button";
import { measured } from "../../../../ui/browser/containerWidth";
import { Dialog } from "../../../../ui/Dialog";
import { usePageClass } from "../../../../ui/hooks/usePageClass";
import { hue, Medallion } from "../../../../ui/icons/Icon";
import type { HeroProps } from "../common";
import { colourOf, mayPlay } from "../common";
import { useDraft } from "../drafts";
import { rankOf } from "../Party";
import { Sketchpad } from "./creator/Sketchpad";
import { Abilities, Sums, Vitals, XpBar } from "./Figures";
import { Gear, Ground } from "./gear/Gear";
import { LevelUp } from "./LevelUp";
import { Notes } from "./Notes";

/** `saveDrawing` is missing away from a table, where nothing is drunk, dropped or drawn. */
export function FolioSheet({ view, hero, act, saveDrawing }: HeroProps & { saveDrawing?: SaveDrawing }) {
  usePageClass("long-dialog");
  const { name, player, figure, drawing, down } = hero.folio;
  const [redrawing, setRedrawing] = useState(false);
  const props = { view, hero, act };
  const isOut = hero.status === "out";
  const standing = down ? t("Unconscious") : isOut ? t("Sitting out") : player;
  return (
    <div key={hero.id} ref={measured} class="folio-frame" style={hue(colourOf(view, hero))}>
      <div class="folio parchment">
        <div class="folio-page">
          <div class="row folio-head">
            <Portrait figure={figure} drawing={drawing} />
            <div class="grow">
              <h2 dir="auto">{name}</h2>
              <p class="muted">
                {rankOf(view, hero)}
                {standing && " · "}
                <bdi>{standing}</bdi>
              </p>
              <XpBar view={view} hero={hero} />
            </div>
          </div>
          <Vitals hero={hero} />
          <Gear {...props} atTable={!!saveDrawing} />
          <Ground {...props} />
        </div>
        <div class="folio-page">
          <LevelUp {...props} />
          <Abilities view={view} hero={hero} />
          <Sums view={view} hero={hero} />
          <Spells {...props} />
          {mayPlay(view, hero) && <Notes hero={hero} act={act} />}
          {mayPlay(view, hero) && saveDrawing && (
            <div class="choices side-by-side">
              <Button
                icon="paint-brush"
                text={drawing ? t("Redraw") : t("Draw")}
                onClick={() => setRedrawing(true)}
              />
              <Button
                icon="night-sleep"
                text={isOut ? t("Join in again") : t("Sit out")}
                onClick={() => act({ type: "sit_out", who: hero.id, out: !isOut })}
              />
            </div>
          )}
        </div>
      </div>
      {redrawing && saveDrawing && (
        <Redraw {...props} saveDrawing={saveDrawing} onClose={() => setRedrawing(false)} />
      )}
    </div>
  );
}

function Spells({ view, hero }: HeroProps) {
  if (hero.folio.spells.length === 0) return null;
  return (
    <section class="folio-part">
      <h3>{t("Spells")}</h3>
      <ul>
        {hero.folio.spells.map((id) => {
          const spell = view.brief.box.spells[id];
          return (
            spell && (
              <li key={id} class="row">
                <Medallion icon={spell.icon} colour="wizard" />
                <p class="grow">
                  <b>{spell.name}</b> <span class="muted">{"I".repeat(spell.level)}</span>{" "}
                  {hero.sheet.spent.includes(id) && <em class="curse">{t("Used")}</em>}
                  <small>{spell.effect}</small>
                </p>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

type RedrawProps = HeroProps & { saveDrawing: SaveDrawing; onClose(): void };

function Redraw({ hero, act, saveDrawing, onClose }: RedrawProps) {
  const [strokes = [], setStrokes] = useDraft<Stroke[]>(`drawing ${hero.folio.name}`);
  const set = async (drawing: string | null | undefined) => {
    if (drawing === undefined || !(await act({ type: "set_drawing", who: hero.id, drawing }))) return;
    setStrokes(undefined);
    onClose();
  };
  return (
    <Dialog title={t("Draw {name}", { name: hero.folio.name })} onClose={onClose}>
      <Sketchpad figure={hero.folio.figure} strokes={strokes} onChange={setStrokes} />
      <div class="choices side-by-side">
        {hero.folio.drawing && (
          <Button icon={hero.folio.figure} text={t("Use the figure")} onClick={() => set(null)} />
        )}
        <Button
          icon="check-mark"
          text={t("Keep this")}
          class="primary"
          disabled={strokes.length === 0}
          onClick={async () => set(await saveDrawing(strokes))}
        />
      </div>
    </Dialog>
  );
}
