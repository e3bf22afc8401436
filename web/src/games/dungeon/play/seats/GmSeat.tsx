import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Icon, Medallion } from "../../../../ui/icons/Icon";
import { capital } from "../../../../ui/words";
import type { GameAction, Secrets, View } from "../../types.gen";
import { type Square, START } from "../board/squares";
import { areaAt, figureAt, heroOf, lookOf, offersOf, type Props, promptOf } from "../common";
import { ChangeIntent, GmControls } from "../intents/GmControls";
import { Playing, usePicking } from "../Playing";
import { News } from "../panels/Passages";
import { TriggersButton } from "../plot/Triggers";
import { secretsAt } from "../secrets";
import { Dock } from "./Dock";
import { AddMonster, Corrections, GmTools } from "./GmTools";
import { Offers, type Option } from "./Offers";
import { monsterOptions } from "./options";

export function GmSeat({ game, secrets }: { game: Props; secrets: Secrets }) {
  const { view, act } = game;
  const prompt = promptOf(game, "monsters");
  const attack = promptOf(game, "attack");
  const { picked, pick: pickSquare } = usePicking(view.stage);
  const [chosen, choose] = useState<number>();
  const waiting = prompt ? view.waiting.flatMap((id) => view.monsters.filter((each) => each.id === id)) : [];
  const monster = waiting.find(({ id }) => id === chosen) ?? waiting[0];
  const pick = (square: Square | null) => {
    const tapped = waiting.find((each) => each.square === square);
    if (tapped) choose(tapped.id);
    pickSquare(square);
  };

  const about = picked ?? monster?.square ?? heroOf(view, view.turn?.hero)?.square ?? START;
  const { facts, revealable } = secretsAt(view, secrets, about);
  const options: Option[] = monster ? monsterOptions(view, monster, offersOf(prompt), picked) : [];
  if (picked !== null && revealable)
    options.push({ label: revealable.label, action: { type: "reveal", square: picked } });
  const send = async (action: GameAction) => {
    if (await act(action, action.type === "reveal" ? undefined : prompt)) pickSquare(null);
  };
  const first = picked === null ? undefined : options[0]?.action;
  const figure = picked === null ? undefined : figureAt(view, picked);
  const footer = (
    <>
      <GmTools />
      {prompt && (
        <Button
          icon="gears"
          text={t("Play them all")}
          class="good"
          onClick={() => send({ type: "automate" })}
        />
      )}
    </>
  );
  return (
    <Playing
      game={game}
      picked={picked}
      pick={pick}
      home={monster?.square}
      mover={monster?.id ?? view.turn?.hero}
      path={first?.type === "move_monster" ? first.path : []}
      onEnter={() => first && send(first)}
      badge={
        <>
          <Legend />
          <TriggersButton game={game} />
        </>
      }
    >
      <Dock
        view={view}
        picked={picked}
        pick={pick}
        origin={monster?.square ?? START}
        page={attack?.id ?? monster?.id}
        footer={footer}
      >
        <Offers options={offersOf(attack)} send={(action) => act(action, attack)} />
        {picked === null && waiting.length > 1 && (
          <fieldset class="row wrap" aria-label={t("Monsters yet to act")}>
            {waiting.map((each) => (
              <Button
                key={each.id}
                icon={lookOf(view, each).icon}
                text={capital(view.short_names[each.id] ?? each.name)}
                class="waiting"
                aria-pressed={each === monster}
                onClick={() => choose(each.id)}
              />
            ))}
          </fieldset>
        )}
        {options.length > 0 && (
          <div class="gm-options">
            <Offers options={options} send={send} />
          </div>
        )}
        {picked !== null && isFree(view, picked) && <AddMonster square={picked} />}
        {facts.length > 0 && (
          <p class="secret-note">
            <Icon icon="semi-closed-eye" /> <b>{t("Only you know:")}</b> {facts.join(" ")}
          </p>
        )}
        {picked === null && monster && <ChangeIntent game={game} monster={monster} />}
        {figure && <GmControls game={game} figure={figure} />}
        {figure && <Corrections key={figure.id} game={game} figure={figure} />}
        {picked === null && !prompt && !attack && (
          <>
            <p class="tip">
              {view.foes?.controls
                ? t(
                    "Tap a monster to change its move, any figure for statuses, or any square for its secrets.",
                  )
                : t("Tap any square to see its secrets, reveal it or add a monster.")}
            </p>
            <News game={game} />
          </>
        )}
      </Dock>
    </Playing>
  );
}

function isFree(view: View, square: Square): boolean {
  const blocked = figureAt(view, square) || view.board.fixtures.some((fixture) => fixture.square === square);
  return !blocked && !!areaAt(view.board, square)?.shown;
}

function Legend() {
  return (
    <p class="legend grow">
      <Medallion icon="semi-closed-eye" colour="wizard" />
      <span>{t("The players cannot see what is hatched or has a dashed ring.")}</span>
    </p>
  );
}
