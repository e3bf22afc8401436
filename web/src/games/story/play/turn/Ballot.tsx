/** The written choices. Each has the same picture and colour on every screen, and is lit as it is read out. */

import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../../i18n";
import { shownIn } from "../../../../i18n/contentLanguage";
import { classes } from "../../../../ui/browser/screen";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Medallion } from "../../../../ui/icons/Icon";
import { spoken } from "../../../../ui/speech/spoken";
import { isChild } from "../../../../ui/speech/touch";
import type { HeroView, View } from "../../types.gen";
import { isBusy, type Offer, type Props, partyOf } from "../common";
import { Face } from "../Party";

const COLOURS = [
  "monster",
  "priest",
  "rogue",
  "wizard-twin",
  "wizard",
  "warrior",
  "rogue-twin",
  "priest-twin",
];

const beingRead = computed(() => spoken.value?.text);

function ChoicePicture({ view, label }: { view: View; label: string }) {
  const colour = COLOURS[view.choices.indexOf(label) % COLOURS.length];
  return <Medallion icon={bundled(view.choice_pictures[label])} colour={colour} />;
}

function Voters({ view, label }: { view: View; label: string }) {
  const voters = partyOf(view).filter(({ id }) => view.votes[id] === label);
  return (
    <span class="voters">
      {voters.map((hero) => (
        <span key={hero.id}>
          <Face view={view} figure={hero} />
          <span class="unseen">{t(", chosen by {name}", { name: hero.folio.name })}</span>
        </span>
      ))}
    </span>
  );
}

export function Ballot({ view }: { view: View }) {
  if (view.check || view.choices.length === 0) return null;
  return (
    <ul class="ballot" aria-label={t("What shall we do?")}>
      {view.choices.map((label) => (
        <li key={label} class={classes(beingRead.value === view.choice_titles[label] && "being-read")}>
          <ChoicePicture view={view} label={label} />
          <span class="grow" lang={shownIn(view.brief.language)}>
            {view.choice_titles[label]}
          </span>
          <Voters view={view} label={label} />
        </li>
      ))}
    </ul>
  );
}

export function VoteButton({ game, hero, offer }: { game: Props; hero: HeroView; offer: Offer }) {
  const { view } = game;
  const label = offer.action.type === "vote" ? offer.action.label : null;
  const isLit = !!label && beingRead.value === offer.label;
  const backsAPlan = view.own_ideas.plans.some(({ backers }) => backers.includes(hero.id));
  const own = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isLit && isChild.peek()) own.current?.scrollIntoView({ block: "nearest" });
  }, [isLit]);
  return (
    <button
      ref={own}
      type="button"
      class={classes("deed vote", isLit && "being-read")}
      aria-pressed={view.votes[hero.id] === label && !backsAPlan}
      disabled={isBusy(game)}
      data-say={offer.label}
      lang={label ? shownIn(view.brief.language) : undefined}
      data-untold={label ? true : undefined}
      data-commits
      onClick={() => game.act(offer.action, offer.prompt)}
    >
      {label ? (
        <ChoicePicture view={view} label={label} />
      ) : (
        <Medallion icon="three-friends" colour="muted" />
      )}
      <span class="grow">
        {offer.label} {offer.hint && <small>{offer.hint}</small>}
      </span>
      {label && <Voters view={view} label={label} />}
    </button>
  );
}
