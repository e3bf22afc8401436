import { gameInfo } from "../api/gameList";
import type { Lobby, Setting, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import type { Session } from "../table/session";
import { Named } from "./Chooser";

const MOST_BUTTONS = 4;

/** As a guest sees them. */
export function Settings({ table, lobby }: { table: TableInfo; lobby: Lobby }) {
  const info = gameInfo(table.game);
  const shown = lobby.settings.filter((setting) => setting.seat === null);
  return (
    <section class="panel stack settings">
      <h2>{table.content_title}</h2>
      {info?.record_kind === "campaign" &&
        table.records.map(({ id, label }) => (
          <p key={id} class="setting">
            <span>
              <b>
                <Named kind="campaign" title={label.title} />
              </b>
              <small>{label.summary}</small>
            </span>
          </p>
        ))}
      {shown.map((setting) => (
        <SettingInForce key={setting.key} setting={setting} />
      ))}
    </section>
  );
}

function SettingInForce({ setting }: { setting: Setting }) {
  if (setting.value === false || (Array.isArray(setting.value) && setting.value.length === 0)) return null;
  const chosen = setting.values.find((each) => each.value === setting.value)?.label;
  return (
    <p class="setting">
      <span>
        <b>{chosen ? t("{label}: {value}", { label: setting.label, value: chosen }) : setting.label}</b>
        <small>
          {Array.isArray(setting.value)
            ? t("All but {names}", { names: setting.value.join(", ") })
            : setting.help}
        </small>
      </span>
    </p>
  );
}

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
