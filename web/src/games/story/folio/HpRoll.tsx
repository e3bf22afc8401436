import "./creator.css";
import { Portrait } from "../../../shell/Portrait";
import { hue, Icon } from "../../../ui/Icon";
import { colourOf, type Props } from "../common";
import type { HeroView } from "../types.gen";

export function HpRoll({ game, hero }: { game: Props; hero: HeroView }) {
  const { view, act, event, playing } = game;
  const { name, figure, drawing, strength, first_hp } = hero.folio;
  const second = playing && event?.type === "threw" && event.figure === hero.id ? event.total : undefined;
  const rolled = second ?? first_hp - strength;
  return (
    <div class="parchment stack centred hp-roll" data-prompt style={hue(colourOf(view, hero))}>
      <Portrait figure={figure} drawing={drawing} />
      <h2>
        <bdi>{name}</bdi> rolled a {rolled}
      </h2>
      <p class="hp-sum">
        <span>
          <b>{strength}</b> STR
        </span>
        +
        <span>
          <b class="d4">{rolled}</b> d4
        </span>
        =
        <span>
          <b class="hearty">{strength + rolled}</b> HP
        </span>
      </p>
      {second === undefined && (
        <>
          <p>
            {rolled === 4
              ? "That is the best there is!"
              : "You may roll once more, but then you must keep it, even if it is lower."}
          </p>
          <div class="choices side-by-side">
            {rolled < 4 && (
              <button type="button" class="big" onClick={() => act({ type: "reroll_hp", who: hero.id })}>
                <Icon icon="rolling-dices" /> Roll again
              </button>
            )}
            <button type="button" class="primary big" onClick={() => act({ type: "keep_hp", who: hero.id })}>
              Keep {first_hp}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
