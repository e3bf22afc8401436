import "./replay.css";
import { useEffect, useMemo } from "preact/hooks";
import { ownerKey } from "../api/device";
import { gameInfo } from "../api/gameList";
import { call } from "../api/http";
import type { Finished } from "../api/types.gen";
import { t } from "../i18n";
import type { GameProps } from "../table/gameUi";
import { Ending } from "../table/show/Ending";
import { classes, wide } from "../ui/browser/screen";
import { useKept } from "../ui/hooks/useKept";
import { Icon } from "../ui/icons/Icon";
import { LanguageButton } from "../ui/LanguageChoice";
import { FinishedGames, useFinishedGames } from "./FinishedGames";
import { ReplayPlayer } from "./replayPlayer";

/** `began` names one of the table's games, by its first version. */
export function ReplayPage({ code, began }: { code: string; began: number }) {
  const [first, keep] = useKept<number | null>("replay", began);
  const choose = (game: Finished) => keep(game.first);
  const games = useFinishedGames(code, {
    find: () => call(`/tables/${encodeURIComponent(code)}/replays`, ownerKey.value),
    none: t("No game has been finished at table {code} yet.", { code }),
    choose,
  });
  useEffect(() => {
    document.title = `${t("Replay")} · ${code}`;
  }, [code]);
  const chosen = typeof games === "string" ? undefined : games.find((game) => game.first === first);
  if (chosen) return <Showing code={code} game={chosen} onClose={() => keep(null)} />;
  const lookOf = ({ game, outcome }: Finished) => ({
    icon: gameInfo(game)?.icon ?? "crowned-skull",
    note: outcome,
  });
  return <FinishedGames code={code} title={t("Replays")} games={games} lookOf={lookOf} choose={choose} />;
}

function Showing({ code, game, onClose }: { code: string; game: Finished; onClose(): void }) {
  const player = useMemo(() => new ReplayPlayer(code, game), [code, game]);
  const [place, keepPlace] = useKept("replay-place", game.first);
  useEffect(() => keepPlace(player.version.value || place), [player.version.value]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key as "ArrowLeft" | "ArrowRight"];
      if (by && !event.defaultPrevented && !(event.target instanceof HTMLInputElement)) player.step(by);
    };
    player.seek(place);
    addEventListener("keydown", onKey);
    return () => {
      player.stop();
      removeEventListener("keydown", onKey);
    };
  }, [player]);
  const scene = player.eventPlayer.scene.value;
  if (!scene) return null;
  const { update, ui } = scene;
  const props: GameProps<unknown, unknown> = {
    ...scene,
    view: update.view,
    table: update.table,
    you: null,
    prompts: [],
    outcome: update.outcome,
    act: async () => false,
    saveDrawing: async () => undefined,
    countdown: null,
  };
  return (
    <div
      class={classes("table replay", wide.value ? "wide" : "narrow")}
      data-version={update.version}
      data-playing={scene.playing || undefined}
    >
      <header class="top-bar">
        <div class="row tools">
          <button type="button" onClick={onClose}>
            <Icon icon="film-projector" />{" "}
            <span class={classes(!wide.value && "unseen")}>{t("Replays")}</span>
          </button>
          <LanguageButton />
        </div>
        <h1 dir="auto">{ui.headline(props)}</h1>
        <Controls player={player} />
      </header>
      <main>
        {update.outcome ? <Ending ui={ui} game={props} outcome={update.outcome} /> : <ui.Screen {...props} />}
        <p class="unseen" aria-live="polite">
          {player.announcement.value}
        </p>
      </main>
    </div>
  );
}

function Controls({ player }: { player: ReplayPlayer }) {
  const { first, last } = player.game;
  const [version, running] = [player.version.value, player.running.value];
  return (
    <div class="controls" data-repeats>
      <button
        type="button"
        aria-label={t("Step back")}
        disabled={version === first}
        onClick={() => player.step(-1)}
      >
        <Icon icon="previous-button" />
      </button>
      <button type="button" class="primary" onClick={() => (running ? player.stop() : player.run())}>
        {running ? <Icon icon="pause-button" /> : <Icon icon="play-button" />}
        {running ? t("Pause") : t("Watch")}
      </button>
      <button
        type="button"
        aria-label={t("Step on")}
        disabled={version === last}
        onClick={() => player.step(1)}
      >
        <Icon icon="next-button" />
      </button>
      <input
        type="range"
        aria-label={t("Place in the game")}
        aria-valuetext={t("Step {number} of {count}", {
          number: version - first + 1,
          count: last - first + 1,
        })}
        min={first}
        max={last}
        value={version}
        onInput={(event) => player.seek(Number(event.currentTarget.value))}
      />
    </div>
  );
}
