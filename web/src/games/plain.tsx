/** Screens for a game that has none of its own yet: its prompts and its log. */
import type { GameProps, GameUi, TableEvent } from "../shell/contract";
import { listed, nameOf } from "../shell/names";
import { PromptChoices, PromptTextForm } from "../shell/Prompts";
import { Log } from "../ui/Log";

function Screen({ prompts, act, log, countdown, outcome, ending }: GameProps<unknown, TableEvent>) {
  return (
    <div class="panel stack">
      {countdown}
      {prompts.map((prompt) => (
        <section key={prompt.id} class="stack">
          <h2>{prompt.title}</h2>
          {prompt.form?.kind === "text" && <PromptTextForm prompt={prompt} act={act} submit="Send" />}
          <PromptChoices prompt={prompt} act={act} />
        </section>
      ))}
      {outcome && ending}
      <Log lines={log} most={12} />
    </div>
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
