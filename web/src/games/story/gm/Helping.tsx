import { heroOf, type Props } from "../common";
import { Face } from "../Party";

/** For a player who is too young to tap, or has put the phone down. */
export function Helping({ game }: { game: Props }) {
  const { view, act } = game;
  if (game.playing || view.backstage?.mishap) return null;
  const awaited = (view.check ? [view.check.who] : (view.fight?.due ?? []))
    .flatMap((id) => heroOf(view, id) ?? [])
    .filter(({ is_person, yours }) => is_person && !yours);
  return (
    <div class="whose-go">
      {awaited.map((hero) => (
        <button
          key={hero.id}
          type="button"
          onClick={() => act({ type: view.check ? "roll" : "lend_a_hand", who: hero.id })}
        >
          <Face view={view} figure={hero} />
          <span class="one-line">
            {view.check ? "Roll" : "Tap"} for {hero.folio.name}
          </span>
        </button>
      ))}
    </div>
  );
}
