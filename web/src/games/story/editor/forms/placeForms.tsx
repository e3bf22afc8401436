/** A scene's place, and what stands in it. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Menu, type Option } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { listed } from "../../../../ui/words";
import { PAINTS } from "../../play/map/looks";
import { addNamed, ensureOnward } from "../document/adding";
import { entries, isFilled, listAt, type Part, type Path, part, parts, put, text } from "../document/data";
import { sceneAt, spots } from "../document/plot";
import { removeThing } from "../document/removing";
import { type EditorState, useEditor } from "../editorState";
import { onlyIf } from "../fields/Condition";
import { listing } from "../fields/Entries";
import { Fields, type Form, type Row, rare, when } from "../fields/Fields";
import { approaches } from "../fields/kinds";
import { AddByPicture, PicturePicker, pictured } from "../fields/Picture";
import { PlaceMap, type Point, position, tileAt, USUAL_SIZE, viewOf } from "../fields/PlaceMap";
import type { Picture } from "../fields/pictures";
import { chips, count, line, menu, otherNames, pair, tick } from "../fields/rows";
import type { Change, Prop, Thing, Tile } from "../types.gen";

const MOST_THINGS = 24;
const LOOKS: Record<Tile["look"], string> = {
  meadow: t("Grass"),
  forest: t("Forest"),
  wood: t("Indoors"),
  street: t("Street"),
  stone: t("Castle"),
  cave: t("Cave"),
  sand: t("Sand"),
  water: t("Water"),
  swamp: t("Swamp"),
  snow: t("Snow"),
  cloud: t("Clouds"),
  metal: t("Metal"),
};
const KINDS: Record<string, string> = { people: "person", animals: "animal", dinosaurs: "animal" };

const size = count(t("How big it is (a person is 4)"), 1, 20);
const turned = count(t("Turned clockwise, in degrees"), -180, 180);

const CHANGE: Form<Change> = {
  if: onlyIf(t("It changes when")),
  name: pictured(line(t("It is then called"), { isOptional: true }), { isOptional: true }),
  icon: null,
  at: position,
  size: rare(size),
  turned: rare(turned),
};

const THING: Form<Thing> = {
  name: pictured(line(t("Its name in a sentence, such as “the sofa” or “Granny”"))),
  icon: null,
  kind: menu(t("It is"), () => [
    ["thing", t("A thing")],
    ["person", t("A person")],
    ["animal", t("An animal")],
  ]),
  at: position,
  way_past: rare(
    chips(t("If it is in the way: the ideas that get past it"), approaches, (editor, at) => {
      if (editor.get(at)) editor.edit((story) => ensureOnward(story, sceneAt(story, at)), at.join());
    }),
  ),
  size: rare(size),
  turned: rare(turned),
  also: rare(otherNames),
  if: rare(onlyIf(t("It is there only if"))),
  changes: rare(
    listing({
      heading: t("How the story changes it"),
      icon: "cycle",
      form: CHANGE,
      title: ({ name }, at) => text(name) || t("Change {number}", { number: Number(at.at(-1)) + 1 }),
      add: { text: t("Add a change"), fresh: () => ({ if: "" }) },
    }),
  ),
};

/** Along the top, clear of what is there. */
function freeSpot(editor: EditorState, at: Path): Point {
  const { width, height, props } = viewOf(part(editor.get(tileAt(editor.story, at))));
  const taken = [
    ...parts(sceneAt(editor.story, at).things).map((thing) => [thing.at].flat().map(Number)),
    ...props.map((prop) => prop.at),
  ];
  for (let y = 4; y < height; y += 5)
    for (let x = 4; x < width - 1; x += 5)
      if (!taken.some(([a = 0, b = 0]) => Math.hypot(a - x, b - y) < 4)) return [x, y];
  return [4, 4];
}

function addThing(
  editor: EditorState,
  at: Path,
  { icon, as: [noun = ""], shelf = "" }: Picture,
  point = freeSpot(editor, at),
) {
  // A name such as “Granny” has no article.
  const name = noun === noun.toLowerCase() ? t("the {noun}", { noun }) : noun;
  const id = editor.edit((story) => addNamed(story, at, { name, icon, kind: KINDS[shelf], at: point }));
  editor.seek([...at, id], true);
}

function SceneMap({ at }: { at: Path }) {
  const editor = useEditor();
  const [adding, setAdding] = useState<{ point?: Point }>();
  const tap = (point: Point | undefined, near: Path | undefined) => {
    if (near) editor.seek(near);
    else if (entries(editor.get(at)).length < MOST_THINGS) setAdding({ point });
  };
  return (
    <>
      <PlaceMap at={at} label={t("Tap the map to put somebody or something there.")} onTap={tap} />
      {adding && (
        <PicturePicker
          onPick={(picture) => addThing(editor, at, picture, adding.point)}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

function AddThing({ at }: { at: Path }) {
  const editor = useEditor();
  return (
    <AddByPicture text={t("Add somebody or something")} onPick={(picture) => addThing(editor, at, picture)} />
  );
}

export const thingsOnTheMap = listing({
  heading: t("Who and what is there"),
  icon: "sparkles",
  form: THING,
  most: MOST_THINGS,
  add: (at) => <AddThing at={at} />,
  remove: removeThing,
});

const PROP: Form<Prop> = {
  name: pictured(line(t("Its name, if ideas can be about it"), { isOptional: true })),
  icon: null,
  at: position,
  size,
};

function AddProp({ at }: { at: Path }) {
  const editor = useEditor();
  const add = ({ icon }: Picture) => {
    const point = freeSpot(editor, at);
    editor.seek([...at, editor.edit((story) => listAt(story, at).push({ icon, at: point })) - 1]);
  };
  return <AddByPicture text={t("Add scenery")} onPick={add} />;
}

const tileOptions = (tiles: [unknown, Part][]) =>
  tiles.map(([id, { name }]): Option => [String(id), text(name)]);
const isJoined = (tile: Part) => isFilled(tile.next_to);

const look: Row = {
  show: (at, editor) => (
    <div class="look-and-map">
      <fieldset class="labelled">
        <legend>{t("How the place looks")}</legend>
        <div class="looks" data-repeats>
          {Object.entries(LOOKS).map(([id, name]) => {
            const { ground, edge } = PAINTS[id as Tile["look"]];
            return (
              <Button
                key={id}
                aria-pressed={id === text(editor.get(at)).toLowerCase()}
                onClick={() => editor.set(at, id)}
              >
                <span class="swatch" style={{ backgroundColor: ground[0], borderColor: edge[0] }} /> {name}
              </Button>
            );
          })}
        </div>
      </fieldset>
      <SceneMap at={[...(editor.spot.value?.at ?? []), "things"]} />
    </div>
  ),
};

const OWN_PLACE = " ";

/** Which tile the open scene uses. */
const whichPlace: Row = {
  show(at, editor) {
    const scene = editor.spot.value?.at ?? [];
    const pick = (id: string) =>
      editor.edit((story) => {
        const own = {
          name: text(sceneAt(story, scene).title),
          look: viewOf(part(editor.get(at.slice(0, 2)))).look,
        };
        put(story, [...scene, "tile"], id === OWN_PLACE ? addNamed(story, ["tiles"], own) : id);
      });
    const options: Option[] = [
      ...tileOptions(entries(editor.story.tiles)),
      [OWN_PLACE, t("A new place of its own")],
    ];
    return <Menu label={t("This scene happens in")} value={text(at[1])} options={options} set={pick} />;
  },
};

const TILE: Form<Tile> = {
  look,
  whichPlace: rare(whichPlace),
  name: rare(line(t("The place’s name"))),
  props: rare(
    listing({
      heading: t("Scenery"),
      icon: "oak",
      form: PROP,
      title: ({ name, icon }) => text(name) || text(icon).replace(/-/g, " "),
      add: (at) => <AddProp at={at} />,
    }),
  ),
  size: rare(pair([t("Feet across"), t("Feet down")], 12, 48, USUAL_SIZE)),
  next_to: rare(
    menu(t("A doorway joins it to"), ({ story }, at) => {
      const all = entries(story.tiles);
      return [
        ["", t("Nothing: it starts a new map")],
        ...tileOptions(
          all.slice(
            0,
            all.findIndex(([id]) => id === at[1]),
          ),
        ),
      ];
    }),
  ),
  side: when(
    isJoined,
    rare(
      menu(t("On that place’s"), () => [
        ["east", t("Right side")],
        ["west", t("Left side")],
        ["north", t("Top")],
        ["south", t("Bottom")],
      ]),
    ),
  ),
  shift: when(isJoined, rare(count(t("Moved along by, in feet"), -48, 48))),
  hidden: when(
    isJoined,
    rare(tick(t("The doorway is secret until they get there"), { icon: "secret-door" })),
  ),
};

/** A scene's `tile`, with that tile's own form. */
export const place: Row = {
  show(at, editor) {
    const { story } = editor;
    const [tile, scene] = [tileAt(story, at), sceneAt(story, at)];
    if (!editor.get(tile)) return whichPlace.show(tile, editor);
    const others = spots(story).flatMap((each) =>
      each.scene !== scene && each.scene.tile === scene.tile ? text(each.scene.title) : [],
    );
    return (
      <>
        <Fields form={TILE} at={tile} more={t("More about the place")} />
        {others.length > 0 && (
          <p class="muted">{t("This is also the place of: {scenes}.", { scenes: listed(others) })}</p>
        )}
      </>
    );
  },
};
