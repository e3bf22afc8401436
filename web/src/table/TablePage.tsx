import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { labelTable, readsToMe } from "../api/device";
import { saveDrawing } from "../api/drawings";
import { gameInfo } from "../api/gameList";
import { t } from "../i18n";
import { useRemoteControl } from "../ui/browser/remoteControl";
import { classes, wide } from "../ui/browser/screen";
import { useAwake } from "../ui/hooks/useAwake";
import { useKept } from "../ui/hooks/useKept";
import { LanguageRow } from "../ui/LanguageChoice";
import { lazyPage } from "../ui/lazyPage";
import { isChild } from "../ui/speech/touch";
import { useGuide } from "../ui/speech/useGuide";
import { Banners } from "./Banners";
import type { Scene } from "./eventPlayer";
import type { GameProps } from "./gameUi";
import { HowToPlay, isNewTo } from "./HowToPlay";
import { useTableLanguages } from "./languages";
import { ModelProgress } from "./ModelProgress";
import { Countdown } from "./prompts/Countdown";
import { useFocusOnPrompts } from "./prompts/focus";
import { seatAt } from "./seatInfo";
import { Join } from "./seats/Join";
import { SeatTabs } from "./seats/SeatTabs";
import { SecretsCover } from "./seats/SecretsCover";
import { Session } from "./session";
import { Ending } from "./show/Ending";
import { Opening } from "./show/Opening";
import { useMusic } from "./show/useMusic";
import { WhatNext } from "./show/WhatNext";
import { TopBar } from "./TopBar";

const DICE_PROMPT = "real_dice";
const DiceEntry = lazyPage(async () => (await import("./prompts/RealDice")).DiceEntry);

interface SceneProps {
  session: Session;
  scene: Scene;
}

interface Props {
  code: string;
  screenOnly: boolean;
  /** What is shown until the game starts. */
  Lobby: ComponentType<SceneProps>;
}

export function TablePage({ code, screenOnly, Lobby }: Props) {
  const session = useMemo(() => new Session(code, screenOnly), [code, screenOnly]);
  useEffect(() => () => session.close(), [session]);
  const scene = session.scene.value;
  if (scene && !session.gone.value) return <AtTable session={session} scene={scene} Lobby={Lobby} />;
  const socket = session.feed.value?.socket;
  const fault = session.gone.value || socket?.fault.value;
  const waiting = socket?.connected.value
    ? t("Finding the table…")
    : t("Skullery is not answering. Still trying…");
  return (
    <main class="lone panel stack centred">
      <h1>Skullery</h1>
      <p role="status">{fault || waiting}</p>
      {fault && (
        <a class="button primary" href="/">
          {t("Home")}
        </a>
      )}
      {fault && <LanguageRow />}
    </main>
  );
}

function AtTable({ session, scene, Lobby }: SceneProps & Pick<Props, "Lobby">) {
  const { update, ui } = scene;
  const { table, you } = update;
  const [watching, setWatching] = useKept("watching", false);
  const title = table.tournament?.table_name ?? gameInfo(table.game)?.title ?? "Skullery";
  const asked = update.prompts.find((prompt) => prompt.holds_up_play);
  const yourMove = !!asked;

  useEffect(() => {
    document.title = [yourMove && t("Your move"), title, table.code].filter(Boolean).join(" · ");
    if (yourMove && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }, [yourMove, title, table.code]);
  useEffect(() => void scrollTo(0, 0), [table.stage, table.game, !update.outcome]);
  useLayoutEffect(() => {
    if (you !== null) labelTable(table.code, title);
  }, [you, table.code, title]);
  const isReadTo = !!ui.reading && !!seatAt(table, you)?.is_read_to;
  useLayoutEffect(() => {
    if (you === null) return;
    isChild.value = isReadTo;
    if (ui.reading && session.feeds.value.length === 1) readsToMe.value = isReadTo;
  }, [isReadTo, you]);
  const { isOn, isBusy, isMuted } = session.narration;
  const isWaiting = you === null || table.stage === "lobby";
  // A human game master is not talked over, but cannot help everyone to make a character at once.
  const mayGuide = isOn.value
    ? !isBusy.value && !scene.playing
    : !isWaiting && !isMuted.value && !!ui.isGathering?.(update.view);
  useGuide(isChild.value && (isWaiting || mayGuide));
  useTableLanguages(table);
  useFocusOnPrompts();
  useRemoteControl(wide.value && (table.stage !== "playing" || !!scene.opening || session.screenOnly));
  useMusic(scene, session.hostToken.value !== null);
  useAwake(
    wide.value && table.stage !== "over" && !table.paused && table.seats.some((seat) => seat.online),
    update.version,
  );

  if (you === null && !(watching || wide.value || session.screenOnly || session.hostToken.value)) {
    return (
      <main class="lone panel stack">
        <LanguageRow />
        <h1 class="centred">{title}</h1>
        <Join session={session} table={table} />
        <button type="button" class="quiet" onClick={() => setWatching(true)}>
          {t("Just watch")}
        </button>
      </main>
    );
  }

  const prompts = update.prompts.filter((prompt) => !(table.paused && prompt.holds_up_play));
  const dicePrompt = prompts.find((prompt) => prompt.kind === DICE_PROMPT);
  const props: GameProps<unknown, unknown> = {
    view: update.view,
    table,
    you,
    prompts: prompts.filter((prompt) => prompt !== dicePrompt),
    outcome: update.outcome,
    event: scene.event,
    playing: scene.playing,
    log: scene.log,
    act: session.act,
    catchUp: () => session.catchUp(),
    token: session.feed.value?.token,
    join: watching && you === null && !table.locked ? () => setWatching(false) : undefined,
    clockOffset: scene.clockOffset,
    saveDrawing: (strokes) => saveDrawing(table.code, session.feed.value?.token, strokes),
    countdown: table.countdown && <Countdown countdown={table.countdown} clockOffset={scene.clockOffset} />,
  };
  const inLobby = table.stage === "lobby";
  const isCovered = session.hidesSecrets.value;
  const headline =
    inLobby || isCovered || scene.opening ? title : dicePrompt ? t("Roll your dice") : ui.headline(props);
  return (
    <div
      class={classes("table", wide.value ? "wide" : "narrow", !!table.roll && !dicePrompt && "another-rolls")}
      data-version={update.version}
      data-playing={scene.playing || undefined}
    >
      <TopBar session={session} scene={scene} headline={headline} yourMove={yourMove} />
      <main data-speaks={!inLobby || undefined}>
        <SeatTabs session={session} />
        <Banners session={session} scene={scene} />
        {ui.hasModel && <ModelProgress table={table} />}
        {inLobby ? (
          <Lobby session={session} scene={scene} />
        ) : scene.opening ? (
          <Opening scene={scene} onSkip={() => session.skipAhead()} />
        ) : update.outcome ? (
          <Ending ui={ui} game={props} outcome={update.outcome}>
            <WhatNext session={session} table={table} outcome={update.outcome} />
          </Ending>
        ) : isCovered ? (
          <SecretsCover session={session} update={update} />
        ) : (
          <ui.Screen key={you} {...props} />
        )}
        {dicePrompt && table.roll && !isCovered && (
          <DiceEntry
            key={dicePrompt.id}
            roll={table.roll}
            mayCancel={table.may_cancel_roll}
            prompt={dicePrompt}
            ui={ui}
            act={session.act}
          />
        )}
        <div class="unseen" aria-live="polite">
          {session.announcements.value.map(({ number, text }) => (
            <p key={number}>{text}</p>
          ))}
          {asked && !isCovered && <p key={asked.title}>{asked.title}</p>}
        </div>
      </main>
      {!inLobby && !isCovered && you !== null && !isReadTo && isNewTo(scene) && <HowToPlay scene={scene} />}
    </div>
  );
}
