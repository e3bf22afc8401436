import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes, wide } from "../../../../ui/browser/screen";
import type { GameAction, Hero } from "../../types.gen";
import { offersOf, type Props, pathOf, promptOf } from "../common";
import { Playing, usePicking } from "../Playing";
import { News, Unread } from "../panels/Passages";
import { SheetButton } from "../panels/Sheet";
import { Powers } from "../powers/Powers";
import { preview } from "../powers/preview";
import { Dock } from "./Dock";
import { Hint, useHint } from "./Hint";
import { asPlan, LinedUp, labelOf, unwrapped } from "./LinedUp";
import { Offers, type Option } from "./Offers";
import { cures, heroOptions, isDodge, likeliestFirst, targetsOf, withSuggestedPower } from "./options";
import { Searches } from "./Searches";
import { OutOfPlay, SkipButton } from "./Waiting";

export function HeroSeat({ game, hero }: { game: Props; hero: Hero }) {
  const { view, act } = game;
  const picking = usePicking(
    `${hero.square} ${view.is_advanced ? view.exploring : view.turn?.hero === hero.id}`,
  );
  const { picked, pick } = picking;
  const [passedOver, passOver] = useState<string>();
  const prompt = promptOf(game, "turn") ?? promptOf(game, "explore");
  // With only bots to wait for, there is hardly time to line up a turn, so it takes a tap on the board.
  const hasCompany = game.table.seats.some(({ seat, bot }) => !bot && seat !== game.you);
  const ahead = !prompt && (hasCompany || picked !== null) ? promptOf(game, "plan") : undefined;
  const offers = prompt
    ? [...offersOf(prompt), ...offersOf(promptOf(game, "errands"))]
    : unwrapped(offersOf(ahead));
  const plan = view.plans[hero.id];
  const isLinedUp = !!plan && picked === null && !view.moving.includes(hero.id);
  const held = plan?.is_held ? [{ label: labelOf(view, plan, offers), action: plan.action }] : [];
  const options: Option[] = !(prompt || ahead)
    ? []
    : picked === null
      ? [
          ...held,
          ...withSuggestedPower(
            view,
            likeliestFirst(view, hero, [...offers, ...cures(view, hero, offersOf(promptOf(game, "pack")))]),
          ),
        ]
      : heroOptions(view, hero, offers, picked);
  const hint = useHint(view, hero, prompt ?? ahead);
  const send = async (action: GameAction) => {
    const told = view.told?.text;
    const sent = prompt ? act(action, action.type === "drink" ? undefined : prompt) : act(asPlan(action));
    if (!(await sent)) return;
    passOver(told);
    hint?.learn();
    if (action.type !== "roll_move") pick(null);
  };
  const isOutOfReach =
    !!(prompt || ahead) && picked !== null && picked !== hero.square && options.every(({ barred }) => barred);
  // A square that was picked before the roll is kept only if the roll gets there.
  useLayoutEffect(() => {
    if (isOutOfReach && !view.is_advanced) pick(null);
  }, [prompt && view.turn?.roll]);
  const tooFar = view.exploring
    ? t("There is no way there yet.")
    : view.turn?.left || ahead
      ? t("You cannot get there in this move.")
      : t("You have no movement left.");
  const isAllButOver =
    picked === null && !!prompt && view.is_advanced && !view.exploring && view.turn?.stage === "fought";
  const isEnding =
    picked === null && (isAllButOver ? !options.some(isDodge) : options.length + view.aims.length === 0);
  const showsPath = picked !== null || (view.is_advanced && !view.exploring && !isEnding && !isLinedUp);
  const paths = (picked === null ? options.slice(0, 1) : options).map(({ action }) => pathOf(action));
  const unread =
    !wide.value && picked === null && !preview.value && view.told?.text !== passedOver && view.told;
  const isAtRest = picked === null && !preview.value;
  const foe = view.monsters.find(({ square }) => square === picked);
  const end = offers.find(({ action }) => action.type === "end_turn");
  const maySearch =
    !view.is_advanced || view.exploring || offers.some(({ action }) => action.type === "search");
  const passage = unread && (
    <Unread passage={unread} short={view.is_advanced} onRead={() => passOver(unread.text)} />
  );
  // Above the powers, a passage would push the first offer out of sight.
  const isFighting = view.is_advanced && !view.exploring;
  const footer = prompt ? (
    <>
      {(isFighting && passage) || (maySearch && <Searches view={view} offers={offers} send={send} />)}
      {end && (
        <Button text={end.label} class={classes(isEnding && "primary")} onClick={() => send(end.action)} />
      )}
    </>
  ) : (
    <SkipButton game={game} />
  );
  return (
    <Playing
      game={game}
      {...picking}
      home={prompt || (ahead && !isLinedUp && !game.playing) ? hero.square : undefined}
      mover={prompt || (ahead && !isLinedUp) ? hero.id : view.turn?.hero}
      path={(showsPath && !preview.value && paths.find((path) => path.length > 0)) || []}
      inSight={
        isAtRest && !view.exploring && !isEnding && !isLinedUp && options[0]
          ? targetsOf(view, options[0])
          : []
      }
      onEnter={() => options[0] && send(options[0].action)}
      badge={<SheetButton game={game} hero={hero} />}
      hint={hint && isAtRest && <Hint key={hint.text} {...hint} />}
    >
      <Dock
        view={view}
        {...picking}
        origin={hero.square}
        page={`${(prompt ?? ahead)?.kind} ${prompt && view.turn?.stage} ${prompt && view.turn?.left} ${isLinedUp}`}
        remark={isOutOfReach ? tooFar : options[0]?.label}
        footer={!preview.value && footer}
      >
        {prompt && !isFighting && passage}
        {isLinedUp ? (
          <LinedUp game={game} plan={plan} offers={offers} />
        ) : (
          <>
            {ahead && picked === null && <h2 class="ahead">{ahead.title}</h2>}
            <Powers game={game} hero={hero} {...picking} send={send}>
              <Offers options={options} send={send} plain={isEnding} ahead={!!ahead} />
            </Powers>
          </>
        )}
        {picked === null && <OutOfPlay game={game} hero={hero} />}
        {prompt && isAtRest && prompt.form && (
          <p class="tip">
            {view.exploring
              ? t("Or tap anywhere on the board.")
              : t("Or tap any dotted square on the board.")}
          </p>
        )}
        {isOutOfReach && options.length === 0 && <p class="tip">{tooFar}</p>}
        {foe && <p class="tip">{view.brief.box.monsters[foe.kind]?.blurb}</p>}
        {picked === null && <News game={game} brief={!!(prompt || ahead)} />}
      </Dock>
    </Playing>
  );
}
