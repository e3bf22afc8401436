import type { Column } from "./types.gen";

const ROLES = {
  question: "The question",
  answer: "The answer",
  also: "Also accepted",
  choice: "A choice",
  wrong: "A wrong choice",
  level: "The level",
  category: "The category",
  explanation: "The explanation",
  source: "The source",
  "": "Left out",
};
const MAY_REPEAT = ["", "also", "choice", "wrong"];

/** What each column of a spreadsheet was taken for, to be put right without going back to the file. */
export function Columns({ columns, onChange }: { columns: Column[]; onChange(roles: string[]): void }) {
  const choose = (column: Column, role: string) => {
    const kept = (other: Column) => (other.role === role && !MAY_REPEAT.includes(role) ? "" : other.role);
    onChange(columns.map((each) => (each === column ? role : kept(each))));
  };
  return (
    <div class="sheet-columns">
      {columns.map(
        (column, at) =>
          (column.heading || column.example) && (
            <label key={at} class={column.role ? "used" : undefined}>
              <b class="one-line" dir="auto">
                {column.heading || `Column ${at + 1}`}
              </b>
              <small class="one-line muted" dir="auto">
                {column.example || "Empty"}
              </small>
              <select value={column.role} onChange={(event) => choose(column, event.currentTarget.value)}>
                {Object.entries(ROLES).map(([role, label]) => (
                  <option key={role} value={role}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ),
      )}
    </div>
  );
}
