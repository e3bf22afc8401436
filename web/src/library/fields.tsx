/** The fields that the editors' forms are made of. */
import "./fields.css";
import { useState } from "preact/hooks";
import { locale, t } from "../i18n";
import { Button } from "../ui/Button";
import { bundled } from "../ui/icons/bundledIcon";

const LONGEST_NAME = 60;
const LONGEST_TEXT = 4000;
/** A length limit can cut an emoji in two, and half of one cannot be saved. */
const HALF_A_CHARACTER = /\p{Surrogate}/gu;

interface Field<T, Shown = T> {
  label: string;
  value: Shown;
  set(value: T): void;
}

interface TextProps extends Field<string, string | null | undefined> {
  placeholder?: string;
  most?: number;
}

export function Line({ label, value, set, placeholder, most = LONGEST_NAME }: TextProps) {
  return (
    <label class="labelled">
      {label}
      <input
        dir="auto"
        value={value ?? ""}
        maxLength={most}
        placeholder={placeholder}
        onInput={({ currentTarget }) => set(currentTarget.value.replace(HALF_A_CHARACTER, ""))}
      />
    </label>
  );
}

/** It is set only when the user has finished, and never to nothing. */
export function WholeName({ label, value, set, most }: Field<string> & { most?: number }) {
  const [typed, setTyped] = useState<string>();
  const finish = () => {
    if (typed?.trim()) set(typed.trim());
    setTyped(undefined);
  };
  return (
    <div onChange={finish} onFocusOut={finish}>
      <Line label={label} value={typed ?? value} most={most} set={setTyped} />
    </div>
  );
}

export function Prose({ label, value, set, placeholder, most = LONGEST_TEXT }: TextProps) {
  // A guess, for browsers that cannot fit a field to its text.
  const lines = (value ?? "").split("\n").reduce((sum, { length }) => sum + 1 + Math.floor(length / 50), 0);
  return (
    <label class="labelled">
      {label}
      <textarea
        dir="auto"
        rows={Math.min(12, Math.max(2, lines))}
        value={value ?? ""}
        maxLength={most}
        placeholder={placeholder}
        onInput={({ currentTarget }) => set(currentTarget.value.replace(HALF_A_CHARACTER, ""))}
      />
    </label>
  );
}

interface CountProps extends Field<number | undefined> {
  least: number;
  most: number;
  /** What it counts as when it is empty. */
  usual: number | undefined;
}

export function Count({ label, value, set, least, most, usual }: CountProps) {
  const [typed, setTyped] = useState<string>();
  const take = ({ value: text, valueAsNumber }: HTMLInputElement) => {
    setTyped(text);
    set(text ? Math.min(most, Math.max(least, Math.round(valueAsNumber))) : undefined);
  };
  return (
    <label class="labelled">
      {label}
      <input
        type="number"
        min={least}
        max={most}
        value={typed ?? value ?? ""}
        placeholder={String(usual ?? "")}
        onInput={({ currentTarget }) => take(currentTarget)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export type Option = [id: string, name: string, group?: string];

export type Kinds = Partial<Record<string, { name: string; icon: string }>>;

export function optionsOf(kinds: Kinds): Option[] {
  return Object.entries(kinds).map(([id, kind]) => [id, kind?.name ?? id]);
}

/** A value that is not among the options, from a file written by hand, is shown as it is. */
export function Menu({ label, value, set, options }: Field<string> & { options: Option[] }) {
  const all: Option[] = options.some(([id]) => id === value) ? options : [[value, value], ...options];
  const within = (group?: string) =>
    all
      .filter((option) => option[2] === group)
      .map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  const pick = (menu: HTMLSelectElement) => {
    const picked = menu.value;
    // An option may only open a dialog, and then the value stays.
    menu.value = value;
    if (picked !== value) set(picked);
  };
  return (
    <label class="labelled">
      {label}
      <select value={value} onChange={({ currentTarget }) => pick(currentTarget)}>
        {[...new Set(all.map(([, , group]) => group))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {within(group)}
            </optgroup>
          ) : (
            within()
          ),
        )}
      </select>
    </label>
  );
}

export function Switch({ label, value, set, icon }: Field<boolean, boolean | undefined> & { icon: string }) {
  return (
    <Button icon={icon} class="on-off" role="switch" aria-checked={!!value} onClick={() => set(!value)}>
      <span class="grow">{label}</span>
      <span class="switch-knob" />
    </Button>
  );
}

interface BagProps extends Field<string[]> {
  kinds: Kinds;
  most: number;
  /** Offered before the kinds, such as a way to make a new one. */
  extra?: { name: string; pick(): void }[];
}

/** A list in which a kind may come more than once. */
export function Bag({ label, value, set, kinds, most, extra = [] }: BagProps) {
  const options = optionsOf(kinds).sort((a, b) => a[1].localeCompare(b[1], locale));
  const add = (id: string) => {
    const other = extra.find(({ name }) => name === id);
    if (other) other.pick();
    else set([...value, id]);
  };
  return (
    <div class="stack bag">
      {value.length < most && (
        <Menu
          label={label}
          value=""
          options={[["", t("Add one…")], ...extra.map(({ name }): Option => [name, name]), ...options]}
          set={add}
        />
      )}
      <div class="row wrap">
        {value.map((id, place) => (
          <Button
            key={place}
            icon={kinds[id] ? bundled(kinds[id].icon) : "hazard-sign"}
            aria-label={t("Take out {name}", { name: kinds[id]?.name ?? id })}
            onClick={() => set(value.filter((_, other) => other !== place))}
          >
            {kinds[id]?.name ?? id} ×
          </Button>
        ))}
      </div>
    </div>
  );
}
