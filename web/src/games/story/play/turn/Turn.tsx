import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import type { HeroView, View } from "../../types.gen";
import { abilitiesNamed } from "../abilities";
import { heroOf, isBusy, nameOf, type Offer, offersOf, type Props, promptOf } from "../common";
import { FightTurn } from "../fight/FightTurn";
import { PlanButton } from "../idea/Moment";
import { VoteButton } from "./Ballot";
import { D20 } from "./Dice";
import { Pictures } from "./Offers";

interface Turn {
  game: Props;
  hero: HeroView;
}

export function turnActionsOf(game: Props, hero: HeroView): Offer[] {
  return ["fight", "explore"].flatMap((kind) => offersOf(promptOf(game, kind, hero)));
}

/** The roll that everyone is waiting for. */
export function Awaited({ view }: { view: View }) {
  const { check } = view;
  if (!check) return null;
  const name = nameOf(heroOf(view, check.who));
  return (
    <p class="awaited">
      <D20 face="?" />
      <span>
        <b>{t("{name} needs {needed} or less", { name, needed: check.needed })}</b>
        <small dir="auto">
          {check.what
            ? t("{label}: {value}", { label: abilitiesNamed(check.abilities), value: check.what })
            : abilitiesNamed(check.abilities)}
        </small>
      </span>
    </p>
  );
}

/** What this character must decide now, the likeliest first. */
export function Decision({ game, hero }: Turn) {
  const { view } = game;
  const [roll] = offersOf(promptOf(game, "roll", hero));
  if (roll && view.check) {
    const { abilities, needed, what } = view.check;
    return (
      <Button
        class="deed roll primary"
        data-say={t("Roll the die!")}
        data-announce
        data-harmless
        disabled={isBusy(game)}
        onClick={() => game.act(roll.action, roll.prompt)}
      >
        <D20 face="?" />
        <span class="grow">
          {view.is_gm ? t("Roll for {name}", { name: hero.folio.name }) : t("Roll!")}{" "}
          <small dir="auto">{what}</small>
          <small>
            {t("{abilities}: {needed} or less", { abilities: abilitiesNamed(abilities), needed })}
          </small>
        </span>
      </Button>
    );
  }
  const fight = offersOf(promptOf(game, "fight", hero));
  if (fight[0]) return <FightTurn game={game} hero={hero} offers={fight} />;
  return (
    <>
      {offersOf(promptOf(game, "choose", hero)).map((offer) => {
        const Vote = offer.action.type === "vote" && offer.action.plan ? PlanButton : VoteButton;
        return <Vote key={JSON.stringify(offer.action)} game={game} hero={hero} offer={offer} />;
      })}
    </>
  );
}

export function TurnActions({ game, hero }: Turn) {
  return <Pictures game={game} offers={offersOf(promptOf(game, "explore", hero))} />;
}
