import "./folio.css";
import type { Act } from "../../../shell/contract";
import { Medallion } from "../../../ui/Icon";
import { counted } from "../../../ui/words";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../common";
import type { HeroView, View } from "../types.gen";
import { Option, SpellOption } from "./Option";
import { checkChance, entries, firstSpells, HIGHEST, levelFor, SCORES } from "./scores";
import { mayPlay } from "./slots";

function gain(hero: HeroView, ability: Ability): string {
  const [score, needed] = [hero.folio[SCORES[ability].field], hero.sheet.checks[ability]?.total ?? 0];
  const checks = `Checks go from ${checkChance(needed)} to ${checkChance(needed + 1)}`;
  if (ability === "DEX") return `${checks}, and To Hit to ${hero.sheet.to_hit.total - 1}`;
  return ability === "WIS" && firstSpells(score + 1) > firstSpells(score)
    ? `${checks}, with a new spell`
    : checks;
}

/** Whatever the character still has to spend or pick. Otherwise nothing. */
export function LevelUp({ view, hero, act }: { view: View; hero: HeroView; act: Act }) {
  const { folio, sheet } = hero;
  const raisable = ABILITY_NAMES.filter(
    (ability) => folio.points > 0 && folio[SCORES[ability].field] < HIGHEST,
  );
  const learnable = entries(view.brief.box.spells)
    .filter(
      ([id, spell]) =>
        sheet.spells_to_pick > 0 && !folio.spells.includes(id) && levelFor(spell.level) <= folio.level,
    )
    .sort(([, a], [, b]) => b.level - a.level);
  if (!mayPlay(view, hero) || raisable.length + learnable.length === 0) return null;
  return (
    <div class="level-up stack">
      <div class="row">
        <Medallion icon="upgrade" />
        <p class="grow" role="status">
          <b>
            <bdi>{folio.name}</bdi> is level {folio.level}!
          </b>
          {raisable.length > 0
            ? `Spend ${counted(folio.points, "ability point")}.`
            : `Pick ${counted(sheet.spells_to_pick, "new spell")}.`}
        </p>
      </div>
      <div class="folio-options">
        {raisable.map((ability) => {
          const { name, colour, field } = SCORES[ability];
          return (
            <Option
              key={ability}
              face={<Medallion icon={ABILITIES[ability].icon} colour={colour} />}
              name={`${name}: ${folio[field]} to ${folio[field] + 1}`}
              lines={[gain(hero, ability)]}
              onClick={() => act({ type: "raise", who: hero.id, ability })}
            />
          );
        })}
        {raisable.length === 0 &&
          learnable.map(([id, spell]) => (
            <SpellOption
              key={id}
              spell={spell}
              onClick={() => act({ type: "learn", who: hero.id, spell: id })}
            />
          ))}
      </div>
    </div>
  );
}
