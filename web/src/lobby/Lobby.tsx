import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { hasLikes } from "../api/gameList";
import type { Lobby } from "../api/types.gen";
import { language, t } from "../i18n";
import { ChangeTeam } from "../table/bracket/TournamentControls";
import type { Scene } from "../table/eventPlayer";
import { HowToPlay, isNewTo } from "../table/HowToPlay";
import { seatAt } from "../table/seatInfo";
import { Invitation } from "../table/seats/Invitation";
import { Join } from "../table/seats/Join";
import { ReadToMe } from "../table/seats/ReadToMe";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { wide } from "../ui/browser/screen";
import { Dialog } from "../ui/Dialog";
import { usePageClass } from "../ui/hooks/usePageClass";
import { Icon } from "../ui/icons/Icon";
import { lazyPage } from "../ui/lazyPage";
import { Steps } from "../ui/Steps";
import { isChild } from "../ui/speech/touch";
import { CharacterPicker } from "./CharacterPicker";
import { LanguageNotices } from "./LanguageNotices";
import { LobbySeats } from "./LobbySeats";
import { RulePictures } from "./RulePictures";

// A guest's phone never needs these.
const HostSettings = lazyPage(async () => (await import("./HostSettings")).HostSettings);
const Company = lazyPage(async () => (await import("./AddBot")).Company);
const LikesButton = lazyPage(async () => (await import("./Likes")).LikesButton);
const LobbyConnectionHelp = lazyPage(async () => (await import("./ConnectionHelp")).LobbyConnectionHelp);

/** Where the rules are open before the start. Taking a seat makes the page anew, so no component keeps it. */
const readingAt = signal("");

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
  const here = `${table.code}/${table.game}`;
  const setReading = (isOn: boolean) => {
    readingAt.value = isOn ? here : "";
  };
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
  const canRead = !!scene.ui.reading;
  const sitDown = you === null && !session.screenOnly ? () => setJoining(true) : undefined;
  // A host's wide screen is usually the TV, so there it waits in the settings.
  const takeASeat = sitDown && !(isHost && wide.value) && (
    <Button text={t("Play on this device")} onClick={sitDown} />
  );
  const seats = <LobbySeats session={session} table={table} lobby={lobby} you={you} canRead={canRead} />;
  const bots = isHost && !table.tournament && (
    <Company session={session} table={table} onReady={() => setReading(isNewTo(scene))} />
  );
  const help = <LobbyConnectionHelp table={table} hostToken={session.hostToken.value} />;
  const changeTeam = picker && table.tournament && table.tournament.code !== table.code && (
    <ChangeTeam code={table.code} tournament={table.tournament.code} />
  );
  const upNext =
    isHost && hasLikes(table) ? (
      <LikesButton session={session} table={table} lobby={lobby} />
    ) : (
      <p class="tonight">
        {t("Up next")}
        <b class="one-line" dir="auto">
          {table.content_title}
        </b>
      </p>
    );
  const settings = isHost && (
    <Button icon="settings-knobs" text={t("Settings")} onClick={() => setSetting(true)} />
  );
  const start = <Start session={session} scene={scene} onRead={() => setReading(true)} />;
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
              {upNext}
              {changeTeam}
              {takeASeat}
              {bots}
              {settings}
            </div>
          </div>
        </>
      ) : (
        <>
          {(isHost || language !== table.content_language) && <LanguageNotices />}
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
            <h2>{t("At the table")}</h2>
            {seats}
            {takeASeat}
            {bots}
            {isHost && help}
            {changeTeam}
          </section>
          <section class="panel stack">
            {upNext}
            {settings || <Steps steps={steps} />}
          </section>
          {isHost && picker && invitation}
          {start}
        </>
      )}
      {setting && (
        <HostSettings
          session={session}
          table={table}
          lobby={lobby}
          canRead={canRead}
          onSitDown={
            sitDown &&
            (() => {
              setSetting(false);
              sitDown();
            })
          }
          onClose={() => setSetting(false)}
        />
      )}
      {readingAt.value === here && isNewTo(scene) && (
        <HowToPlay
          scene={scene}
          onClose={() => setReading(false)}
          onRead={() => session.command({ type: "start" })}
        />
      )}
      {joining && (
        <Dialog title={t("Take a seat")} onClose={() => setJoining(false)}>
          <Join session={session} table={table} onDone={() => setJoining(false)} />
        </Dialog>
      )}
    </div>
  );
}

function Start({ session, scene, onRead }: Props & { onRead(): void }) {
  usePageClass("has-start-bar");
  const { table, you } = scene.update;
  const { obstacle, summary } = scene.update.view as Lobby;
  const isHost = session.hostToken.value !== null;
  // Bots would play on behind the rules, so someone who has only them for company reads first.
  const readsFirst =
    isNewTo(scene) &&
    !isChild.value &&
    table.seats.some((seat) => seat.seat === you && seat.role === "player") &&
    table.seats.every((seat) => seat.bot || seat.seat === you);
  return (
    <div class="start panel" data-prompt data-speaks>
      {isHost && (
        <button
          type="button"
          class="primary big"
          disabled={!!obstacle}
          onClick={readsFirst ? onRead : () => session.command({ type: "start" })}
        >
          <Icon icon="play-button" /> {t("Start the game")}
        </button>
      )}
      <p class="centred" role="status">
        {obstacle ?? (isHost ? summary : t("{summary}. The host will start it.", { summary }))}
      </p>
    </div>
  );
}
