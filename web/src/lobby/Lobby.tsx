import { useState } from "preact/hooks";
import { hasLikes } from "../api/gameList";
import type { Lobby } from "../api/types.gen";
import { t } from "../i18n";
import { ChangeTeam } from "../table/bracket/TournamentControls";
import type { Scene } from "../table/eventPlayer";
import { HowToPlay, isNewTo } from "../table/HowToPlay";
import { seatAt } from "../table/seatInfo";
import { Invitation } from "../table/seats/Invitation";
import { Join } from "../table/seats/Join";
import { ReadToMe } from "../table/seats/ReadToMe";
import type { Session } from "../table/session";
import { wide } from "../ui/browser/screen";
import { Dialog } from "../ui/Dialog";
import { usePageClass } from "../ui/hooks/usePageClass";
import { Icon } from "../ui/icons/Icon";
import { lazyPage } from "../ui/lazyPage";
import { Steps } from "../ui/Steps";
import { isChild } from "../ui/speech/touch";
import { AddBot } from "./AddBot";
import { CharacterPicker } from "./CharacterPicker";
import { LanguageNotices } from "./LanguageNotices";
import { LobbySeats } from "./LobbySeats";
import { RulePictures } from "./RulePictures";
import { Settings } from "./Settings";

// A guest's phone never needs these.
const HostSettings = lazyPage(async () => (await import("./HostSettings")).HostSettings);
const LikesButton = lazyPage(async () => (await import("./Likes")).LikesButton);
const LobbyConnectionHelp = lazyPage(async () => (await import("./ConnectionHelp")).LobbyConnectionHelp);

interface Props {
  session: Session;
  scene: Scene;
}

export function LobbyScreen({ session, scene }: Props) {
  const { table, you } = scene.update;
  const lobby = scene.update.view as Lobby;
  const isHost = session.hostToken.value !== null;
  const [joining, setJoining] = useState(false);
  const [setting, setSetting] = useState(false);
  const steps = scene.ui.howToPlay(lobby);
  const hasNone = you !== null && lobby.without_character.includes(you);
  const picker = you !== null &&
    !hasNone &&
    seatAt(table, you)?.role === "player" &&
    lobby.characters.length > 0 && (
      <CharacterPicker key={you} lobby={lobby} table={table} you={you} act={session.act} asks={!isHost} />
    );
  const readToMe = picker && scene.ui.reading && (
    <div class="stack" data-speaks>
      <ReadToMe
        isOn={!!seatAt(table, you)?.is_read_to}
        onChange={(on) => session.act({ type: "read_to_me", on })}
      />
    </div>
  );
  const invitation = (
    <section class="parchment how-to-join" aria-label={t("How to join")}>
      {wide.value && <h2>{t("Join on your phone")}</h2>}
      <Invitation session={session} table={table} />
      {isHost && <p class="muted centred">{t("No cable? Open it in the TV’s own browser.")}</p>}
    </section>
  );
  const sitDown = !session.screenOnly && (you === null || wide.value || isHost) && (
    <button type="button" onClick={() => setJoining(true)}>
      {you === null ? t("Play on this device") : t("Share this device")}
    </button>
  );
  const seats = (
    <LobbySeats session={session} table={table} lobby={lobby} you={you} canRead={!!scene.ui.reading} />
  );
  const addBot = <AddBot session={session} table={table} />;
  const help = <LobbyConnectionHelp table={table} hostToken={session.hostToken.value} />;
  const changeTeam = picker && table.tournament && table.tournament.code !== table.code && (
    <ChangeTeam code={table.code} tournament={table.tournament.code} />
  );
  const settings = isHost ? (
    <HostSettings session={session} table={table} lobby={lobby} />
  ) : (
    <Settings table={table} lobby={lobby} />
  );
  const start = <Start session={session} scene={scene} />;
  return (
    <div class="lobby">
      {wide.value ? (
        <>
          <div class="stack">
            {invitation}
            {start}
          </div>
          <div class="stack">
            <section class="guests" aria-label={t("At the table")}>
              {seats}
            </section>
            {help}
            <LanguageNotices />
            {picker || <RulePictures steps={steps} />}
            <div class="row lobby-tools">
              {isHost && hasLikes(table) && !table.tournament ? (
                <LikesButton session={session} table={table} lobby={lobby} />
              ) : (
                <p class="tonight">
                  {t("Up next")}
                  <b class="one-line" dir="auto">
                    {table.content_title}
                  </b>
                </p>
              )}
              {changeTeam}
              {addBot}
              {sitDown}
              <button type="button" onClick={() => setSetting(true)}>
                <Icon icon="settings-knobs" /> {t("Settings")}
              </button>
            </div>
          </div>
          {setting && (
            <Dialog title={t("Settings")} roomy onClose={() => setSetting(false)}>
              {settings}
              <button type="button" class="primary big" onClick={() => setSetting(false)}>
                {t("Done")}
              </button>
            </Dialog>
          )}
        </>
      ) : (
        <>
          <LanguageNotices />
          {readToMe}
          {picker}
          {hasNone && (
            <section class="panel stack centred">
              <h2>{lobby.notes[you]}</h2>
              <p>{t("You are in, and need no character.")}</p>
            </section>
          )}
          {isHost && !picker && invitation}
          <section class="panel stack">
            <div class="row">
              <h2 class="grow">{t("At the table")}</h2>
              {sitDown}
            </div>
            {seats}
            {addBot}
            {isHost && help}
            {changeTeam}
          </section>
          {!isHost && (
            <section class="panel stack">
              <h2>{t("How to play")}</h2>
              <Steps steps={steps} />
            </section>
          )}
          {settings}
          {isHost && picker && invitation}
          {start}
        </>
      )}
      {joining && (
        <Dialog title={t("Take a seat")} onClose={() => setJoining(false)}>
          <Join session={session} table={table} onDone={() => setJoining(false)} />
        </Dialog>
      )}
    </div>
  );
}

function Start({ session, scene }: Props) {
  usePageClass("has-start-bar");
  const { table, you } = scene.update;
  const { obstacle, summary } = scene.update.view as Lobby;
  const isHost = session.hostToken.value !== null;
  const [reading, setReading] = useState(false);
  // Bots would play on behind the rules, so someone who has only them for company reads first.
  const readsFirst =
    isNewTo(scene) &&
    !isChild.value &&
    table.seats.some((seat) => seat.seat === you && seat.role === "player") &&
    table.seats.every((seat) => seat.bot || seat.seat === you);
  const start = () => {
    setReading(false);
    session.command({ type: "start" });
  };
  return (
    <div class="start panel" data-prompt data-speaks>
      {isHost && (
        <button
          type="button"
          class="primary big"
          disabled={!!obstacle}
          onClick={readsFirst ? () => setReading(true) : start}
        >
          <Icon icon="play-button" /> {t("Start the game")}
        </button>
      )}
      <p class="centred" role="status">
        {obstacle ?? (isHost ? summary : t("{summary}. The host will start it.", { summary }))}
      </p>
      {reading && <HowToPlay scene={scene} onClose={start} />}
    </div>
  );
}
