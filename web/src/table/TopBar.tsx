import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { gameInfo } from "../api/gameList";
import { t } from "../i18n";
import { classes, wide } from "../ui/browser/screen";
import { audio, musicVolume, soundOn } from "../ui/browser/sound";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/icons/Icon";
import { LanguageButton, LanguageRow } from "../ui/LanguageChoice";
import { Log } from "../ui/Log";
import { isChild } from "../ui/speech/touch";
import { voiceOn } from "../ui/speech/voice";
import { BooksLink } from "./BooksLink";
import { BracketLink } from "./bracket/TournamentControls";
import type { Scene } from "./eventPlayer";
import { HowToPlay } from "./HowToPlay";
import { HostPanel, UndoButton } from "./host/HostPanel";
import { NarrationButtons, VoiceHint } from "./narration/NarrationButtons";
import { focusPrompt } from "./prompts/focus";
import { nameOf, seatAt } from "./seatInfo";
import { Invitation } from "./seats/Invitation";
import { Join } from "./seats/Join";
import { ReadToMe } from "./seats/ReadToMe";
import { Rename } from "./seats/Rename";
import type { Session } from "./session";

const LONG_HEADLINE = 32;
const LEAVING = {
  lobby: t("You can sit down again later."),
  playing: t("A bot will play on in your seat."),
  over: t("The result keeps your name."),
};

type Panel = "menu" | "host" | "rules" | "log" | "invite" | "join" | "rename" | "leave";

interface Props {
  session: Session;
  scene: Scene;
  headline: string;
  yourMove: boolean;
}

export function TopBar({ session, scene, headline, yourMove }: Props) {
  const [panel, open] = useState<Panel>();
  const close = () => open(undefined);
  const { table, you } = scene.update;
  const isHost = session.hostToken.value !== null;
  const inLobby = table.stage === "lobby";
  const { narration } = session;
  const isSkippable = scene.skippable && !isChild.value;
  const item = (target: Panel, label: string) => (
    <button type="button" onClick={() => open(target)}>
      {label}
    </button>
  );
  return (
    <header class="top-bar">
      {yourMove && (
        <button type="button" class="jump" onClick={focusPrompt}>
          {t("Jump to your move")}
        </button>
      )}
      <div class="row tools">
        <button type="button" aria-label={t("Menu")} onClick={() => open("menu")}>
          <Icon icon="hamburger-menu" />
        </button>
        {(wide.value || inLobby) && <LanguageButton />}
        {isHost && (
          <button type="button" aria-label={t("Host")} onClick={() => open("host")}>
            <Icon icon="crown" />
            {wide.value && t("Host")}
          </button>
        )}
        {!inLobby && (seatAt(table, you)?.role === "gm" || (isHost && wide.value)) && (
          <UndoButton session={session} table={table} compact={!wide.value} />
        )}
        <NarrationButtons
          narration={narration}
          hasRoom={wide.value || !(isSkippable || seatAt(table, you)?.role === "gm")}
        />
        {isSkippable && (
          <button
            type="button"
            class="primary"
            aria-label={t("Skip ahead")}
            title={t("Skip ahead")}
            onClick={() => session.skipAhead()}
          >
            <Icon icon="fast-forward-button" />
          </button>
        )}
      </div>
      <h1 class={classes(yourMove && "your-move", headline.length > LONG_HEADLINE && "long")} dir="auto">
        {headline}
      </h1>
      {wide.value && <VoiceHint narration={narration} />}
      {wide.value && (
        <div class="corner">
          {!inLobby && <Invitation session={session} table={table} small />}
          {inLobby && soundOn.value && !audio.value && (
            <p class="muted sound-hint">
              <Icon icon="speaker-off" /> {t("For sound, click or press OK")}
            </p>
          )}
        </div>
      )}

      {panel === "menu" && (
        <Dialog title={gameInfo(table.game)?.title ?? t("Menu")} onClose={close}>
          <LanguageRow />
          <div class="choices">
            {item("rules", t("How to play"))}
            {!session.hidesSecrets.value && item("log", t("What has happened"))}
            {table.tournament ? (
              <BracketLink tournament={table.tournament} />
            ) : (
              item("invite", t("Invite a friend"))
            )}
            {!session.screenOnly &&
              item("join", you === null ? t("Take a seat") : t("Add a player on this device"))}
            {you !== null && item("rename", t("Change my name"))}
            {you !== null && item("leave", t("Leave the table"))}
          </div>
          <div class="choices side-by-side">
            <Toggle setting={soundOn} label={t("Sounds")} icon="speaker" />
            {scene.ui.reading ? (
              you !== null && (
                <ReadToMe isOn={isChild.value} onChange={(on) => session.act({ type: "read_to_me", on })} />
              )
            ) : (
              <Toggle setting={voiceOn} label={t("Read aloud")} icon="talk" />
            )}
          </div>
          {wide.value && <MusicVolume />}
          <div class="choices side-by-side">
            <a class="button" href={`/t/${table.code}/screen`} target="_blank" rel="noopener">
              <Icon icon="tv" /> {t("Big screen")}
            </a>
            <BooksLink code={table.code} />
            <a class="button" href="/">
              <Icon icon="candle-skull" /> {t("Home")}
            </a>
          </div>
        </Dialog>
      )}
      {panel === "host" && <HostPanel session={session} table={table} onClose={close} />}
      {panel === "rules" && <HowToPlay scene={scene} onClose={close} />}
      {panel === "log" && (
        <Dialog title={t("What has happened")} onClose={close}>
          <Log lines={scene.log} />
        </Dialog>
      )}
      {panel === "invite" && (
        <Dialog title={t("Invite a friend")} onClose={close}>
          <Invitation session={session} table={table} />
        </Dialog>
      )}
      {panel === "join" && (
        <Dialog title={t("Take a seat")} onClose={close}>
          <Join session={session} table={table} onDone={close} />
        </Dialog>
      )}
      {panel === "rename" && <Rename session={session} name={nameOf(table, you)} onClose={close} />}
      {panel === "leave" && (
        <Confirm
          title={t("Leave the table?")}
          text={LEAVING[table.stage]}
          yes={t("Leave")}
          onYes={() => session.leave()}
          onClose={close}
        />
      )}
    </header>
  );
}

function Toggle({ setting, label, icon }: { setting: Signal<boolean>; label: string; icon: string }) {
  const flip = () => {
    setting.value = !setting.value;
  };
  return (
    <button type="button" aria-pressed={setting.value} onClick={flip}>
      <Icon icon={icon} /> {setting.value ? t("{label}: on", { label }) : t("{label}: off", { label })}
    </button>
  );
}

function MusicVolume() {
  return (
    <label class="row music-volume">
      <Icon icon="musical-notes" /> <b>{t("Music")}</b>
      <input
        class="grow"
        type="range"
        max={10}
        value={Math.round(musicVolume.value * 10)}
        disabled={!soundOn.value}
        onInput={(event) => {
          musicVolume.value = event.currentTarget.valueAsNumber / 10;
        }}
      />
    </label>
  );
}
