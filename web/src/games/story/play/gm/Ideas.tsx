/** The players' own ideas: the raised hand, and then what comes of the roll. */

import { rich, t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Cross, Icon } from "../../../../ui/icons/Icon";
import { capital } from "../../../../ui/words";
import type { FollowUp as FollowUpAction, HeroView, Proposed } from "../../types.gen";
import { figureOf, heroOf, isBusy, nameOf, type Props, partyOf } from "../common";
import { Reading } from "../idea/Reading";
import { Face } from "../Party";
import { DialogButton } from "../screens/SeatButtons";
import { AbilityButtons } from "../turn/Abilities";
import type { GmProps } from "./NextStep";
import { effectsOf, gist, optionOf } from "./outline";

function RaisedHand({ game, hero, what }: { game: Props; hero: HeroView; what: string }) {
  const { view, act } = game;
  const who = hero.id;
  const suggestions = view.backstage?.ideas.suggestions.filter(({ attempt }) => attempt.who === who) ?? [];
  const suggested = (shown: typeof suggestions) =>
    shown.map(({ attempt, reading, hint, is_written }) => (
      <Button
        key={reading}
        class={reading ? "deed" : "deed primary"}
        disabled={isBusy(game)}
        onClick={() => act({ type: "take_up", who, reading })}
      >
        <Reading attempt={attempt} />
        <span class="grow">
          {attempt.summary} <small>{hint}</small>
          {is_written && <small>{t("The book has an answer")}</small>}
        </span>
      </Button>
    ));
  const rolls = (
    <AbilityButtons hero={hero} onPick={(abilities) => act({ type: "call_roll", who, abilities, what })} />
  );
  return (
    <div class="raised-hand">
      <p dir="auto">
        <Icon icon="light-bulb" /> <b>{t("{name} has an idea!", { name: hero.folio.name })}</b> {what}
      </p>
      {suggestions.length === 0 ? (
        rolls
      ) : (
        <div class="lead">
          {suggested(suggestions.slice(0, 1))}
          <DialogButton icon="rolling-dices" label={t("Other")} title={what || t("What does it take?")}>
            {() => (
              <div class="choices">
                {suggested(suggestions.slice(1))}
                {rolls}
              </div>
            )}
          </DialogButton>
        </div>
      )}
    </div>
  );
}

/** Each raised hand, with a roll for it one tap away. */
export function RaisedHands({ game }: { game: Props }) {
  return (
    <>
      {partyOf(game.view).map((hero) => {
        const what = game.view.ideas[hero.id];
        return what !== undefined && <RaisedHand key={hero.id} game={game} hero={hero} what={what} />;
      })}
    </>
  );
}

function advice(passed: boolean, fighting: boolean): string {
  if (!passed) return t("Say what goes wrong, and make it funny.");
  return fighting ? t("Say what happens, and tap who falls for it.") : t("Say what happens.");
}

type Sending = (result: Omit<FollowUpAction, "type">) => { disabled: boolean; onClick(): void };

function Answer(props: GmProps & { proposed: Proposed; name: string; sending: Sending }) {
  const { game, script, proposed, name, sending } = props;
  const { line, steps, wears_down: foe } = proposed;
  const words = line || (steps.find(({ say }) => say)?.say ?? "").replaceAll("{name}", name);
  const effects = [
    ...steps.flatMap((step) => effectsOf(game.view, script, step)),
    ...(foe === null ? [] : [t("wears down {foe}", { foe: nameOf(figureOf(game.view, foe)) })]),
  ];
  return (
    <div class="lead">
      <Button icon="open-book" class="deed primary" {...sending({ answer: "read" })}>
        <span class="grow">
          {t("Read this answer")}{" "}
          <small class="proposed" dir="auto">
            {words}
          </small>
          {effects.length > 0 && <small>→ {effects.join(", ")}</small>}
        </span>
      </Button>
      <Button icon="talk" text={t("My own words")} class="picture" {...sending({ answer: "skip" })} />
    </div>
  );
}

function WaysOn({ game, script, passed, sending }: GmProps & { passed: boolean; sending: Sending }) {
  const { view } = game;
  const onward = view.backstage?.ideas.onward ?? [];
  const options = (view.backstage?.open_choices ?? []).flatMap(
    (label) => optionOf(view, script, label) ?? [],
  );
  if (onward.length + options.length === 0) return null;
  return (
    <DialogButton icon="direction-signs" label={t("Move the story on")} title={t("Where does it lead?")}>
      {() => (
        <div class="choices">
          <p>{t("You say what happened, in your own words. There is no new roll.")}</p>
          {onward.length > 0 && (
            <Button icon="exit-door" class="deed primary" {...sending({ onward: true })}>
              <span class="grow">
                {t("Straight on")} <small>{gist(view, script, onward)}</small>
              </span>
            </Button>
          )}
          {options.map(({ key, label, check, pass, fail, do: sure }) => (
            <Button key={key} class="deed" {...sending({ label: key })}>
              <span class="grow">
                {t("The same way as “{label}”", { label })}{" "}
                <small>{gist(view, script, !check ? sure : passed ? pass : fail)}</small>
              </span>
            </Button>
          ))}
        </div>
      )}
    </DialogButton>
  );
}

export function FollowUp({ game, script }: GmProps) {
  const { view, act } = game;
  const { tried, ideas } = view.backstage ?? {};
  if (!tried) return null;
  const { passed } = tried;
  const sending: Sending = (result) => ({
    disabled: isBusy(game),
    onClick: () => act({ type: "follow_up", ...result }),
  });
  const author = nameOf(heroOf(view, tried.who));
  const name = <bdi>{author}</bdi>;
  const proposed = ideas?.proposed;
  return (
    <div class="raised-hand follow-up">
      <div class="row">
        <p class="grow">
          <Icon icon={(passed ? { icon: "light-bulb" } : { icon: "banana-peel" }).icon} />{" "}
          <b>
            {passed ? rich("{name}’s idea works!", { name }) : rich("{name}’s idea goes wrong!", { name })}
          </b>{" "}
          {!proposed && advice(passed, !!view.fight)}
        </p>
        <Button class="quiet" aria-label={t("That is all")} {...sending({})}>
          <Cross />
        </Button>
      </div>
      {proposed && <Answer game={game} script={script} proposed={proposed} name={author} sending={sending} />}
      <div class="pictures">
        {passed &&
          view.creatures
            .filter(({ is_ally }) => !is_ally)
            .map((foe) => (
              <Button key={foe.id} class="picture" {...sending({ target: foe.id })}>
                <Face view={view} figure={foe} /> {capital(foe.name)}
              </Button>
            ))}
        <WaysOn game={game} script={script} passed={passed} sending={sending} />
        {passed && !view.fight && !proposed && (
          <Button
            icon="upgrade"
            text={t("Make the next roll easier")}
            class="picture"
            {...sending({ inspires: true })}
          />
        )}
      </div>
    </div>
  );
}
