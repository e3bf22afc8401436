import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes } from "../../../../ui/browser/screen";
import { Dialog } from "../../../../ui/Dialog";
import { joined } from "../../../../ui/words";
import type { ChoiceOdds, HeroView, Script, Step, View } from "../../types.gen";
import { Passages } from "../book/Page";
import { heroOf, nameOf, type Offer, offersOf, type Props, partyOf, promptOf } from "../common";
import { Face } from "../Party";
import { DialogButton } from "../screens/SeatButtons";
import { OfferButton, OfferList } from "../turn/Offers";
import { effectsOf, gist, type OpenOption, optionOf } from "./outline";

export interface GmProps {
  game: Props;
  script: Script;
}

type OutcomeProps = GmProps & { name: string; title: string; steps?: Step[] };

function Outcome({ game, script, name, title, steps }: OutcomeProps) {
  if (!steps?.length) return null;

  return (
    <section class="parchment outcome">
      <h3>{title}</h3>
      {steps.map((step, place) => (
        <div key={place}>
          {step.if && (
            <small>{t("Only if: {condition}", { condition: script.conditions[step.if] ?? "" })}</small>
          )}
          {step.say && <Passages told={[{ text: step.say.replaceAll("{name}", name), by: step.by }]} />}
          {step.secret && (
            <Passages told={[{ text: step.secret.replaceAll("{name}", name), secret: true }]} />
          )}
          <p class="effects">{effectsOf(game.view, script, step).join(" · ")}</p>
        </div>
      ))}
    </section>
  );
}

type WhoProps = { view: View; needs?: ChoiceOdds["needed"]; onPick(hero: HeroView): void };

export function Who({ view, needs = {}, onPick }: WhoProps) {
  return (
    <div class="pictures">
      {partyOf(view)
        .filter(({ folio }) => !folio.down)
        .map((hero) => (
          <Button key={hero.id} class="picture" onClick={() => onPick(hero)}>
            <Face view={view} figure={hero} />
            {hero.folio.name}{" "}
            {hero.id in needs && (
              <small>{t("needs {needed} or less", { needed: needs[hero.id] ?? 0 })}</small>
            )}
          </Button>
        ))}
    </div>
  );
}

function Peek({ game, script, option, onClose }: GmProps & { option: OpenOption; onClose(): void }) {
  const choose = (who: number) => {
    onClose();
    game.act({ type: "choose", label: option.key, who });
  };
  const odds = game.view.backstage?.odds[option.key];
  const shared = { game, script, name: nameOf(heroOf(game.view, odds?.best)) || t("Somebody") };
  return (
    <Dialog title={option.label} onClose={onClose}>
      <h3>{t("Who tries it?")}</h3>
      <Who view={game.view} needs={odds?.needed} onPick={({ id }) => choose(id)} />
      <Outcome {...shared} title={t("What happens")} steps={option.do} />
      <Outcome {...shared} title={t("If it works")} steps={option.pass} />
      <Outcome {...shared} title={t("If it fails")} steps={option.fail} />
    </Dialog>
  );
}

/** The likely next steps. With `quiet`, something else on the screen comes first. */
export function NextStep({ game, script, quiet }: GmProps & { quiet?: boolean }) {
  const { view } = game;
  const [peeking, peek] = useState<OpenOption>();
  const offers = offersOf(promptOf(game, "lead"));
  const byHand = offers[0]?.action.type === "automate" ? offers.slice(1) : [];
  const row = (offer: Offer, place: number) => {
    const option = offer.action.type === "choose" ? optionOf(view, script, offer.action.label) : undefined;
    const leads = option && gist(view, script, option.do ?? option.pass);
    const hint = joined([offer.hint, leads && `→ ${leads}`]);
    const primary = place === 0 && !quiet;
    return (
      <div key={JSON.stringify(offer.action)} class="lead">
        <OfferButton game={game} offer={{ ...offer, hint }} primary={primary} />
        {option && (
          <Button
            icon="spyglass"
            text={t("Peek")}
            class="picture"
            aria-label={t("Peek: {label}", { label: option.label })}
            onClick={() => peek(option)}
          />
        )}
      </div>
    );
  };
  return (
    <>
      <div class={classes("choices", view.check && "side-by-side")}>
        {offers.filter((offer) => !byHand.includes(offer)).map(row)}
      </div>
      <DialogButton icon="hand" label={t("Play them myself")} look="deed" hidden={byHand.length === 0}>
        {(close) => <OfferList game={game} offers={byHand} onDone={close} />}
      </DialogButton>
      {peeking && <Peek game={game} script={script} option={peeking} onClose={() => peek(undefined)} />}
    </>
  );
}
