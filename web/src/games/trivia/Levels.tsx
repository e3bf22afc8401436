import { Icon } from "../../ui/Icon";
import { counted, percent } from "../../ui/words";
import type { Props } from "./Duel";
import type { LevelOdds } from "./types.gen";

const NAMES = ["Easy", "Fair", "Tricky", "Hard", "Fiendish"];

export function Levels({ view, prompts, act }: Props) {
  const prompt = prompts.find((each) => each.kind === "level");
  return (
    <div class="stack">
      <ol class="levels" data-prompt>
        {view.odds.map((odds) => (
          <li key={odds.level} style={{ "--level": odds.level }}>
            {prompt ? (
              <button
                type="button"
                class="level parchment"
                onClick={() => act({ type: "name_level", level: odds.level }, prompt)}
              >
                <Level odds={odds} cutthroat={view.cutthroat} />
              </button>
            ) : (
              <div class="level parchment">
                <Level odds={odds} cutthroat={view.cutthroat} />
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="muted centred small-print">
        The chances of a kill or a heal after a right answer
        {view.cutthroat && ", and of a wound after a wrong one"}.
      </p>
    </div>
  );
}

function Level({ odds, cutthroat }: { odds: LevelOdds; cutthroat: boolean }) {
  const chances = [["Kill", odds.kill] as const, ["Heal", odds.heal] as const];
  return (
    <>
      <span class="number">
        <span class="unseen">Level </span>
        {odds.level}
      </span>
      <span class="prize">
        <b>{NAMES[odds.level - 1]}</b>
        <span class="skulls" role="img" aria-label={`draws ${counted(odds.draws, "marker")}`}>
          {NAMES.slice(0, odds.draws).map((name) => (
            <Icon key={name} icon="death-skull" />
          ))}
        </span>
      </span>
      <span class="chances">
        {[...chances, ...(cutthroat ? [["Risk", odds.backfire] as const] : [])].map(([name, chance]) => (
          <span key={name} class={chance > 0 ? name.toLowerCase() : undefined}>
            {name} <b>{percent(chance)}</b>
          </span>
        ))}
      </span>
    </>
  );
}
