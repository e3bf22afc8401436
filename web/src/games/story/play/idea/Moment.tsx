/** Ideas as the whole table sees them: the one being tried, those that wait, and the bulbs that they light. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes, wide } from "../../../../ui/browser/screen";
import { Icon } from "../../../../ui/icons/Icon";
import type { Attempt, HeroView, Plan, View } from "../../types.gen";
import { heroOf, isBusy, nameOf, type Offer, type Props } from "../common";
import { Face } from "../Party";
import { useOpenDialog } from "../screens/SeatButtons";
import { Reading } from "./Reading";

const [LINGERS_MS, IN_A_FIGHT_MS] = [12_000, 3000];

const wordsOf = ({ text, summary }: Attempt) => (text ? t("“{words}”", { words: text }) : summary);

export function IdeaMoment({ view, playing }: Props) {
  const { latest } = view.own_ideas;
  const hero = heroOf(view, latest?.attempt.who);
  const isOver = !playing && typeof latest?.passed === "boolean";
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    setGone(false);
    const timer = isOver
      ? setTimeout(() => setGone(true), view.fight ? IN_A_FIGHT_MS : LINGERS_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [isOver, JSON.stringify(latest)]);
  // A phone has no room to spare, and its page says whose idea was answered.
  if (!latest || !hero || isGone || (isOver && (!wide.value || view.check))) return null;
  const { attempt, passed } = latest;
  const verdict = passed ? t("It works!") : t("Oops!");
  return (
    <figure key={`${attempt.who} ${wordsOf(attempt)}`} class={classes("idea-moment", passed && "passed")}>
      <Face view={view} figure={hero} />
      <div class="grow">
        <figcaption>{t("{name}’s idea", { name: hero.folio.name })}</figcaption>
        <blockquote dir="auto">{wordsOf(attempt)}</blockquote>
      </div>
      <Reading attempt={attempt} />
      {passed !== null && (
        <b class="verdict">
          <Icon icon={(passed ? { icon: "light-bulb" } : { icon: "banana-peel" }).icon} /> {verdict}
        </b>
      )}
    </figure>
  );
}

function Bulbs({ view }: { view: View }) {
  const { bulbs, lit } = view.own_ideas;
  if (!bulbs) return null;
  const whole = Math.floor(lit);
  const label = view.puzzle
    ? t("{lit} of {bulbs} bright ideas towards a hint", { lit: whole, bulbs })
    : t("{lit} of {bulbs} bright ideas towards the way on", { lit: whole, bulbs });
  return (
    <span class="bulbs" role="img" aria-label={label}>
      {Array.from({ length: bulbs }, (_, place) => (
        <span key={place} class={classes(lit >= place + 1 ? "lit" : lit > place && "glowing")}>
          <Icon icon="light-bulb" />
        </span>
      ))}
      <Icon icon={(view.puzzle ? { icon: "jigsaw-piece" } : { icon: "exit-door" }).icon} />
    </span>
  );
}

function Proposal({ view, plan: { attempt, backers } }: { view: View; plan: Plan }) {
  return (
    <>
      <Reading attempt={attempt} />
      <span class="grow" dir="auto">
        {wordsOf(attempt)} <small>{t("{name}’s idea", { name: nameOf(heroOf(view, attempt.who)) })}</small>
      </span>
      <span class="voters">
        {backers
          .flatMap((id) => heroOf(view, id) ?? [])
          .map((hero) => (
            <span key={hero.id}>
              <Face view={view} figure={hero} />
              <span class="unseen">{t(", chosen by {name}", { name: hero.folio.name })}</span>
            </span>
          ))}
      </span>
    </>
  );
}

/** For the big screen: the plans on the ballot, the raised hands, and a call for more. */
export function WaitingIdeas({ view, playing }: Props) {
  const { plans, hands, bulbs } = view.own_ideas;
  // Once a roll is called for, the vote is over.
  const all = [
    ...(view.check ? [] : plans),
    ...hands.map((attempt) => ({ attempt, backers: [attempt.who] })),
  ];
  return (
    <>
      {all.map((plan) => (
        <p key={plan.attempt.who} class="awaited idea-plan">
          <Proposal view={view} plan={plan} />
        </p>
      ))}
      {bulbs > 0 && all.length === 0 && !view.check && (
        <p class="awaited idea-call">
          <span class="grow">{playing ? t("Bright ideas") : t("Or try any idea of your own!")}</span>
          <Bulbs view={view} />
        </p>
      )}
    </>
  );
}

export function PlanButton({ game, hero, offer }: { game: Props; hero: HeroView; offer: Offer }) {
  const { view } = game;
  const author = offer.action.type === "vote" && offer.action.plan;
  const plan = view.own_ideas.plans.find(({ attempt }) => attempt.who === author);
  if (!plan) return null;
  return (
    <Button
      class="deed idea-plan"
      aria-pressed={plan.backers.includes(hero.id)}
      disabled={isBusy(game)}
      data-commits
      onClick={() => game.act(offer.action, offer.prompt)}
    >
      <Proposal view={view} plan={plan} />
    </Button>
  );
}

/** It is there all through play, so that an idea can be written down while others have their turn. */
export function IdeaButton({ game: { view }, hero, large }: { game: Props; hero: HeroView; large: boolean }) {
  const open = useOpenDialog();
  if (hero.status !== "playing" || hero.folio.down) return null;
  const hasPlan = view.own_ideas.plans.some(({ attempt }) => attempt.who === hero.id);
  const words = !large ? t("Idea!") : hasPlan ? t("Change my idea") : t("I have an idea!");
  return (
    <Button
      icon="light-bulb"
      class={large ? "idea-button" : "picture"}
      aria-haspopup="dialog"
      aria-label={words}
      onClick={() => open({ what: "idea", who: hero.id })}
    >
      <span class="grow">
        {words} {large && <Bulbs view={view} />}
      </span>
    </Button>
  );
}
