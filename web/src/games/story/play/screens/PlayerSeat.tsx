import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { wide } from "../../../../ui/browser/screen";
import { Dialog } from "../../../../ui/Dialog";
import { hue, Icon } from "../../../../ui/icons/Icon";
import { capital } from "../../../../ui/words";
import type { HeroView, View } from "../../types.gen";
import { MonsterCard } from "../book/Cards";
import { Page } from "../book/Page";
import { colourOf, distance, isAwaited, type Point, type Props, promptOf, waitingFor } from "../common";
import { usePicked, useShowing } from "../hooks";
import { IdeaButton } from "../idea/Moment";
import { StoryMap } from "../map/StoryMap";
import { Finds, HeroSummary, Party } from "../Party";
import { OfferList, targetOf } from "../turn/Offers";
import { Reminders } from "../turn/Reminders";
import { Awaited, Decision, TurnActions, turnActionsOf } from "../turn/Turn";
import { BookLayout } from "./BookLayout";
import { FolioButton, LevelUpButton, PageOrMap, PuzzleButton, ShopButton } from "./SeatButtons";

/** As far towards the tapped point as a move goes. */
function within(reach: number | undefined, from: Point, to: Point): Point {
  const part = reach === undefined ? 1 : Math.min(1, (reach - 0.05) / distance(from, to));
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** Towards the tapped point. If it faces that way already, or the tap was on the figure, a little further round. */
function facingFor({ at, facing }: HeroView, to: Point = at): number {
  const bearing = (Math.round((Math.atan2(to[1] - at[1], to[0] - at[0]) * 180) / Math.PI) + 360) % 360;
  return distance(at, to) < 1.5 || bearing === facing ? (facing + 45) % 360 : bearing;
}

function whyWait(view: View, hero: HeroView): string {
  if (hero.status === "out") return t("You are sitting out. Open your folio to join in again.");
  if (hero.folio.down) return t("You are out cold. A friend’s potion or spell can wake you.");
  return view.ideas[hero.id] === undefined ? waitingFor(view) : t("Your hand is up. Tell the game master!");
}

/** What the map and the cards show, for those who cannot see them. */
function foesAround(view: View, hero: HeroView): string {
  const foes = view.creatures.filter(({ is_ally }) => !is_ally);
  const sentences = foes.map(({ name, at, hp, max_hp: most }) => {
    const feet = Math.round(distance(hero.at, at));
    return t("{name}: {feet} feet away, {hp} of {most} HP.", { name: capital(name), feet, hp, most });
  });
  return sentences.join(" ");
}

export function PlayerSeat({ game, hero }: { game: Props; hero: HeroView }) {
  const { view, act } = game;
  const [showing, show] = useShowing(view);
  const [picked, pick] = usePicked(view);
  const [inspected, inspect] = useState<number>();
  const myTurn = !!promptOf(game, "fight", hero);
  const canMove =
    hero.status === "playing" && !hero.folio.down && !view.rules.figures_locked && (myTurn || !view.fight);
  const reach = view.fight ? hero.sheet.speed : undefined;
  const creature = view.creatures.find(({ id }) => id === inspected);
  const card = creature && view.cards[creature.card];
  const unpick = () => {
    pick(null);
    inspect(undefined);
  };
  const walk = () => {
    unpick();
    act({ type: "move", who: hero.id, to: picked?.at });
  };
  const turn = () => act({ type: "face", who: hero.id, facing: facingFor(hero, picked?.at) });
  const awaited = isAwaited(game, hero);
  const waiting = !awaited && !game.playing && !view.check && whyWait(view, hero);

  const side = (
    <>
      {wide.value && <Party view={view} />}
      <div class="my-strip" style={hue(colourOf(view, hero))}>
        {!wide.value && (
          <div class="member grow">
            <HeroSummary view={view} hero={hero} />
          </div>
        )}
        <FolioButton hero={hero} />
        <PageOrMap showing={showing} show={show} />
      </div>
    </>
  );
  const board = (
    <StoryMap
      view={view}
      mover={{ id: hero.id, reach: canMove ? reach : undefined }}
      picked={picked}
      onEnter={walk}
      onPick={(spot) => {
        const tapped = view.creatures.find(({ id }) => id === spot?.figure);
        inspect(tapped?.id);
        pick(tapped ? spot : spot && canMove ? { at: within(reach, hero.at, spot.at) } : null);
      }}
    />
  );
  const dock = (
    <>
      <div class="deeds">
        {myTurn && (
          <p class="unseen" data-announce data-say={t("Your turn, {name}!", { name: hero.folio.name })}>
            {foesAround(view, hero)}
          </p>
        )}
        {picked && !picked.figure && canMove ? (
          <div class="row">
            <Button
              icon="boot-prints"
              text={t("Walk here")}
              class="deed primary grow"
              data-harmless={!view.fight || undefined}
              onClick={walk}
            />
            <Button icon="clockwise-rotation" text={t("Turn")} class="picture" data-repeats onClick={turn} />
            <Button icon="halt" text={t("Stay")} data-harmless onClick={unpick} />
          </div>
        ) : (
          <>
            <PuzzleButton game={game} hero={hero} look="deed primary" />
            {!view.check && <ShopButton game={game} hero={hero} look="deed" />}
            <Decision game={game} hero={hero} />
          </>
        )}
        <Reminders game={game} />
        {view.check?.who !== hero.id && <Awaited view={view} />}
        {game.playing && !view.fight && game.event?.type === "told" && !view.gm_is_person && (
          <p class="awaited">
            <Icon icon="open-book" /> {t("Listen to the story. Your choices come next.")}
          </p>
        )}
        {waiting && <p class="awaited">{waiting}</p>}
      </div>
      <div class="pictures">
        {!view.fight && view.check?.who !== hero.id && <IdeaButton game={game} hero={hero} large />}
        <TurnActions game={game} hero={hero} />
        {!view.fight && <LevelUpButton hero={hero} />}
        {view.fight && !myTurn && <IdeaButton game={game} hero={hero} large={false} />}
      </div>
      {creature && card && (
        <Dialog title={capital(creature.name)} onClose={unpick}>
          <MonsterCard card={card} rows={[creature]} />
          <OfferList
            game={game}
            offers={turnActionsOf(game, hero).filter((offer) => targetOf(offer) === creature.id)}
            onDone={unpick}
          />
        </Dialog>
      )}
    </>
  );
  const page = (
    <Page view={view} playing={game.playing}>
      <Finds view={view} />
    </Page>
  );
  return (
    <BookLayout game={game} of="player" showing={showing} side={side} board={board} page={page} dock={dock} />
  );
}
