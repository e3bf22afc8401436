/** Screens for a game that has none of its own yet: its prompts, its view and its log. */
import "./plain.css";
import type { GameProps, GameUi, TableEvent } from "../shell/contract";
import { nameOf } from "../shell/names";
import { PromptChoices, PromptTextForm } from "../shell/Prompts";
import { Log } from "../ui/Log";
import { listed } from "../ui/words";

/** Any part of a view, under the names of its fields. Empty fields are left out. */
function Facts({ value }: { value: unknown }) {
  if (!isNested(value))
    return <>{typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "–")}</>;
  if (Array.isArray(value) && !value.some(isNested)) return <>{value.join(", ")}</>;
  if (Array.isArray(value))
    return (
      <ul class="stack">
        {value.map((item, index) => (
          <li key={index}>
            <Facts value={item} />
          </li>
        ))}
      </ul>
    );
  const fields = Object.entries(value).filter(([, field]) => field !== null && field.length !== 0);
  return (
    <dl>
      {fields.map(([name, field]) => (
        <div key={name}>
          <dt class="muted">{name.replaceAll("_", " ")}</dt>
          <dd>
            <Facts value={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function Screen({ view, prompts, act, log, countdown, outcome, ending }: GameProps<unknown, TableEvent>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="panel stack plain-screen" aria-label="The game" tabIndex={0}>
      {countdown}
      {prompts.map((prompt) => (
        <section key={prompt.id} class="stack">
          <h2>{prompt.title}</h2>
          {prompt.form?.kind === "text" && <PromptTextForm prompt={prompt} act={act} submit="Send" />}
          <PromptChoices prompt={prompt} act={act} />
        </section>
      ))}
      {outcome && ending}
      <Facts value={view} />
      <Log lines={log} most={12} />
    </section>
  );
}

const ui: GameUi<unknown, TableEvent> = {
  Screen,
  howToPlay: [{ icon: "scroll-unfurled", title: "When you are asked,", text: "tap one of the choices." }],
  headline({ table, prompts, outcome }) {
    if (outcome) return outcome.text;
    if (prompts.some((prompt) => prompt.holds_up_play)) return "Your move";
    return `Waiting for ${listed(table.awaited.map((seat) => nameOf(table, seat))) || "the game"}`;
  },
  step: (_shown, _event, next) => next,
  sound: () => undefined,
};

export default ui;
