/** The ordinary kinds of row. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Bag, Count, type Kinds, Line, Menu, type Option, Prose, Switch } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Cross } from "../../../../ui/icons/Icon";
import { isOn, list, listAt, names, number, type Path, text } from "../document/data";
import { type EditorState, useEditor } from "../editorState";
import type { Row } from "./Fields";

export const LONGEST_LABEL = 100;
/** Well past what a file may hold, so that a long paste is kept whole, and the check says to cut it. */
const LONGEST_PASTE = 100_000;

/** What there is to pick from, for the field at a path. */
export type Source<T> = (editor: EditorState, at: Path) => T;

interface Wording {
  placeholder?: string;
  most?: number;
  /** The field is left out while it is empty. */
  isOptional?: boolean;
}

export const line = (label: string, { isOptional, ...wording }: Wording = {}): Row => ({
  show: (at, editor) => (
    <Line
      label={label}
      {...wording}
      value={text(editor.get(at))}
      set={(value) => editor.type(at, value || (isOptional ? undefined : ""))}
    />
  ),
});

export const prose = (label: string, placeholder?: string): Row => ({
  show: (at, editor) => (
    <Prose
      label={label}
      placeholder={placeholder}
      most={LONGEST_PASTE}
      value={text(editor.get(at))}
      set={(value) => editor.type(at, value)}
    />
  ),
});

/** Prose that the players hear. */
export const passage = (label: string, placeholder?: string): Row => ({
  show: (at, editor) => <div class="passage">{prose(label, placeholder).show(at, editor)}</div>,
});

/** Left empty, it is `usual`, or else is left out. */
export const count = (label: string, least: number, most: number, usual?: number): Row => ({
  show: (at, editor) => (
    <Count
      label={label}
      least={least}
      most={most}
      usual={usual}
      value={number(editor.get(at))}
      set={(value) => editor.type(at, value ?? usual)}
    />
  ),
});

export const pair = (
  labels: [string, string],
  least: number,
  most: number,
  usual: [number, number],
): Row => ({
  show(at, editor) {
    const both = usual.map((each, index) => number(editor.get([...at, index])) ?? each);
    const set = (index: number, value?: number) =>
      editor.type(
        at,
        both.map((each, other) => (other === index ? (value ?? usual[index]) : each)),
      );
    return (
      <div class="pair">
        {labels.map((label, index) => (
          <Count
            key={label}
            label={label}
            least={least}
            most={most}
            usual={usual[index]}
            value={both[index]}
            set={(value) => set(index, value)}
          />
        ))}
      </div>
    );
  },
});

export const tick = (label: string, { icon }: { icon: string }): Row => ({
  show: (at, editor) => (
    <Switch
      label={label}
      icon={icon}
      value={isOn(editor.get(at))}
      set={(value) => editor.set(at, value || undefined)}
    />
  ),
});

/** The first option is what a missing field means. One with no id leaves the field out. */
export const menu = (label: string, source: Source<Option[]>): Row => ({
  show(at, editor) {
    const options = source(editor, at);
    const value = text(editor.get(at)) || (options[0]?.[0] ?? "");
    return (
      <Menu label={label} options={options} value={value} set={(id) => editor.set(at, id || undefined)} />
    );
  },
});

const EXACT = "exact";

function Preset({
  label,
  exactly,
  options,
  at,
}: {
  label: string;
  exactly: string;
  options: Option[];
  at: Path;
}) {
  const editor = useEditor();
  const value = text(editor.get(at));
  const [isTyping, setTyping] = useState(false);
  const isExact = isTyping || !options.some(([id]) => id === value);
  const pick = (id: string) => {
    setTyping(id === EXACT);
    if (id !== EXACT) editor.set(at, number(id) ?? (id || undefined));
  };
  const type = (typed: string) => {
    setTyping(true);
    editor.type(at, typed);
  };
  return (
    <div class={isExact ? "pair" : undefined}>
      <Menu
        label={label}
        value={isExact ? EXACT : value}
        set={pick}
        options={[...options, [EXACT, t("An exact figure")]]}
      />
      {isExact && <Line label={exactly} value={value} set={type} />}
    </div>
  );
}

/** A figure that is picked in words, and can be typed by those who know the rules. */
export const preset = (label: string, exactly: string, options: Option[]): Row => ({
  show: (at) => <Preset label={label} exactly={exactly} options={options} at={at} />,
});

export const dice = (label: string, ...first: Option[]): Row =>
  preset(label, t("Dice, such as 2d4+1"), [
    ...first,
    ["d2", t("A tiny bit")],
    ["d4", t("A little")],
    ["d6", t("Quite a lot")],
    ["2d6", t("A great deal")],
  ]);

interface ChipsProps {
  label: string;
  kinds: Kinds;
  value: string[];
  set(value: string[]): void;
}

export function Chips({ label, kinds, value, set }: ChipsProps) {
  const ids = [...new Set([...Object.keys(kinds), ...value])];
  if (ids.length === 0) return null;
  return (
    <fieldset class="labelled">
      <legend>{label}</legend>
      <div class="row wrap chips" data-repeats>
        {ids.map((id) => (
          <Button
            key={id}
            icon={bundled(kinds[id]?.icon)}
            text={kinds[id]?.name ?? id}
            aria-pressed={value.includes(id)}
            onClick={() => set(value.includes(id) ? value.filter((each) => each !== id) : [...value, id])}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** Any of a few, which are all on show. */
export const chips = (label: string, source: Source<Kinds>, after?: Source<void>): Row => ({
  show(at, editor) {
    const set = (value: string[]) => {
      editor.type(at, value.length > 0 ? value : undefined);
      after?.(editor, at);
    };
    return <Chips label={label} kinds={source(editor, at)} value={names(editor.get(at))} set={set} />;
  },
});

/** Any of many, from a menu. */
export const bag = (label: string, source: Source<Kinds>, most = 99): Row => ({
  show: (at, editor) => (
    <Bag
      label={label}
      kinds={source(editor, at)}
      most={most}
      value={names(editor.get(at))}
      set={(value) => editor.set(at, value)}
    />
  ),
});

interface Lines {
  add: string;
  /** The row for one of them, given its number from 1. */
  each(number: number): Row;
  most?: number;
}

function Texts({ label, add, each, most = 99, at }: Lines & { label: string; at: Path }) {
  const editor = useEditor();
  const count = list(editor.get(at)).length;
  // An empty entry would stop the story being played, so a new one is written only with its first letter.
  const [blank, setBlank] = useState<number>();
  const addOne = () => {
    setBlank(count);
    editor.seek([...at, count], true);
  };
  const takeOut = (index: number) => {
    setBlank(undefined);
    if (index < count) editor.edit((story) => listAt(story, at).splice(index, 1));
  };
  return (
    <fieldset class="labelled">
      <legend>{label}</legend>
      {Array.from({ length: count + Number(blank === count) }, (_, index) => (
        <div key={index} class="row removable" data-at={JSON.stringify([...at, index])}>
          <div class="grow">{each(index + 1).show([...at, index], editor)}</div>
          <Button
            class="quiet"
            aria-label={t("Take out number {number}", { number: index + 1 })}
            onClick={() => takeOut(index)}
          >
            <Cross />
          </Button>
        </div>
      ))}
      {count < most && <Button class="adds" text={add} onClick={addOne} />}
    </fieldset>
  );
}

/** A list of texts. */
export const lines = (label: string, how: Lines): Row => ({
  show: (at) => <Texts label={label} {...how} at={at} />,
});

export const examples = (label: string) =>
  lines(label, {
    add: t("Add an example"),
    most: 12,
    each: (number) =>
      line(t("Example {number}", { number }), { most: LONGEST_LABEL, placeholder: t("I tickle it") }),
  });

export const wordList = (label: string) =>
  lines(label, { add: t("Add a word"), most: 12, each: (number) => line(t("Word {number}", { number })) });

export const otherNames = wordList(t("Other words that a child might use for it"));
