import { useLayoutEffect, useState } from "preact/hooks";
import { classes, wide } from "../../ui/screen";
import { offersOf, type Props, promptOf } from "./common";
import { Dock } from "./Dock";
import { Offers, type Option } from "./Offers";
import { cures, heroOptions, likeliestFirst } from "./options";
import { News, Unread } from "./Passages";
import { Playing, usePicking } from "./Playing";
import { Searches } from "./Searches";
import { SheetButton } from "./Sheet";
import type { GameAction, Hero } from "./types.gen";

export function HeroSeat({ game, hero }: { game: Props; hero: Hero }) {
  const { view, act } = game;
  const picking = usePicking(`${hero.square} ${view.turn?.hero === hero.id}`);
  const { picked, pick } = picking;
  const [passedOver, passOver] = useState<string>();
  const prompt = promptOf(game, "turn");
  const offers = offersOf(prompt);
  const options: Option[] = !prompt
    ? []
    : picked === null
      ? likeliestFirst([...offers, ...cures(view, hero, offersOf(promptOf(game, "pack")))])
      : heroOptions(view, hero, offers, picked);
  const send = async (action: GameAction) => {
    const told = view.told?.text;
    if (!(await act(action, action.type === "drink" ? undefined : prompt))) return;
    passOver(told);
    if (action.type !== "roll_move") pick(null);
  };
  const isOutOfReach =
    !!prompt && picked !== null && picked !== hero.square && options.every(({ barred }) => barred);
  // A square that was picked before the roll is kept only if the roll gets there.
  useLayoutEffect(() => {
    if (isOutOfReach) pick(null);
  }, [prompt && view.turn?.roll]);
  const tooFar = view.turn?.left ? "You cannot get there in this move." : "You have no movement left.";
  const walk = picked !== null && options.find(({ action }) => action.type === "walk")?.action;
  const unread = !wide.value && picked === null && view.told?.text !== passedOver && view.told;
  const foe = view.monsters.find(({ square }) => square === picked);
  const footer = prompt && (
    <>
      <Searches view={view} hero={hero} offers={offers} send={send} />
      <button
        type="button"
        class={classes(picked === null && options.length === 0 && "primary")}
        onClick={() => send({ type: "end_turn" })}
      >
        End turn
      </button>
    </>
  );
  return (
    <Playing
      game={game}
      {...picking}
      home={prompt ? hero.square : undefined}
      mover={view.turn?.hero}
      path={walk && walk.type === "walk" ? walk.path : []}
      onEnter={() => options[0] && send(options[0].action)}
      badge={<SheetButton game={game} hero={hero} />}
    >
      <Dock
        view={view}
        {...picking}
        origin={hero.square}
        page={prompt?.title}
        remark={isOutOfReach ? tooFar : options[0]?.label}
        footer={footer}
      >
        {prompt && unread && <Unread passage={unread} onRead={() => passOver(unread.text)} />}
        <Offers options={options} send={send} />
        {picked === null && <OutOfPlay game={game} hero={hero} />}
        {prompt && picked === null && prompt.form && (
          <p class="tip">Or tap any dotted square on the board.</p>
        )}
        {isOutOfReach && options.length === 0 && <p class="tip">{tooFar}</p>}
        {foe && <p class="tip">{view.brief.box.monsters[foe.kind]?.blurb}</p>}
        {picked === null && <News game={game} brief={!!prompt} />}
      </Dock>
    </Playing>
  );
}

const OUT_OF_PLAY: Partial<Record<Hero["status"], string>> = {
  fallen: "You have fallen. If the others win, you share the reward, and you are back for the next quest.",
  escaped: "You are out, and safe. The quest ends when the others have left the board.",
};
const HURRY: Option = {
  label: "Skip to the end",
  hint: "The bots play on without pauses",
  action: { type: "hurry" },
};

/** It goes by the view, since prompts are withheld while the bots’ moves are played out. */
function OutOfPlay({ game: { view, act }, hero }: { game: Props; hero: Hero }) {
  const note = OUT_OF_PLAY[hero.status];
  return (
    <>
      {note && <p class="tip">{note}</p>}
      {view.may_hurry && <Offers options={[HURRY]} send={(action) => act(action)} />}
    </>
  );
}
