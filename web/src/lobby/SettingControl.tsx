import type { Setting } from "../api/types.gen";
import type { Session } from "../table/session";

const MOST_BUTTONS = 4;

export function SettingControl({
  session,
  setting,
}: {
  session: Pick<Session, "command">;
  setting: Setting;
}) {
  const { key, seat, values } = setting;
  const set = (value: unknown) => session.command({ type: "set_option", key, value, seat });
  const words = (
    <span class="grow">
      <b>{setting.label}</b>
      <small>{setting.help}</small>
    </span>
  );
  if (setting.kind === "switch") {
    return (
      <button
        type="button"
        class="setting switch"
        role="switch"
        aria-checked={setting.value === true}
        onClick={() => set(!setting.value)}
      >
        {words}
        <span class="knob" aria-hidden="true" />
      </button>
    );
  }
  if (setting.kind === "one_of" && values.length > MOST_BUTTONS) {
    return (
      <label class="setting">
        {words}
        <select
          value={values.findIndex((each) => each.value === setting.value)}
          onChange={(event) => set(values[Number(event.currentTarget.value)]?.value)}
        >
          {values.map((each, index) => (
            <option key={each.label} value={index}>
              {each.label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const left = setting.kind === "all_but" ? (setting.value as unknown[]) : null;
  const toggled = (value: unknown) =>
    left?.includes(value) ? left.filter((each) => each !== value) : [...(left ?? []), value];
  return (
    <fieldset class={`setting ${setting.kind}`} aria-label={setting.label}>
      {words}
      <span class="row wrap">
        {values.map(({ value, label }) => (
          <button
            key={label}
            type="button"
            aria-pressed={left ? !left.includes(value) : value === setting.value}
            onClick={() => set(left ? toggled(value) : value)}
          >
            {label}
          </button>
        ))}
      </span>
    </fieldset>
  );
}
