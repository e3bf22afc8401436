import { useEffect, useRef, useState } from "preact/hooks";
import { gameInfo } from "../api/gameList";
import type { Lobby, SeatInfo, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { languageNotices } from "../table/languages";
import { isOffline, nameOf, refereeTitle } from "../table/seatInfo";
import { Portrait } from "../table/seats/Portrait";
import { plainLook } from "../table/seats/plainLook";
import { Rename } from "../table/seats/Rename";
import type { Session } from "../table/session";
import { useFitted } from "../table/show/useFitted";
import { classes, wide } from "../ui/browser/screen";
import { play } from "../ui/browser/sound";
import { hue, Icon, Medallion } from "../ui/icons/Icon";

interface Props {
  session: Session;
  table: TableInfo;
  lobby: Lobby;
}

const LONG_NAME = 11;
const MOST_WAITING = 6;
/** How a wide screen sets out up to `most` guests. The sizes are in rem. */
const STAGES = [
  { most: 4, across: 4, figure: 4.4, type: 2.3 },
  { most: 6, across: 6, figure: 3.3, type: 1.8 },
  { most: 12, across: 6, figure: 2.2, type: 1.5 },
  { most: Infinity, across: 7, figure: 1.5, type: 1.2 },
];

function stageFor(guests: number) {
  const { across, figure, type } = STAGES.find(({ most }) => guests <= most) as (typeof STAGES)[0];
  const rows = Math.ceil(guests / across);
  const headroom = rows === 1 ? "3.4em" : "0.6em"; // for a figure to drop through
  return {
    "--headroom": headroom,
    "--across": Math.ceil(guests / rows),
    "--figure": `${figure / type}em`,
    "--type": `${type}em`,
  };
}

/** Each newcomer has a note of their own, and so has each change of character. */
function useArrivalSounds({ seats }: TableInfo, { characters }: Lobby) {
  const picks = characters.map((card) => card.seats.join()).join(" ");
  const before = useRef({ count: seats.length, picks });
  useEffect(() => {
    if (seats.length > before.current.count) play("arrive", seats.length - 1);
    else if (seats.length === before.current.count && picks !== before.current.picks) play("card");
    before.current = { count: seats.length, picks };
  }, [seats.length, picks]);
}

function Nobody({ lobby }: { lobby: Lobby }) {
  if (!wide.value) return <p class="muted">{t("Nobody yet. Scan the code with a phone to sit down.")}</p>;
  return (
    <>
      <div class="waiting-cast">
        {lobby.characters.slice(0, MOST_WAITING).map(({ pick, icon, colour }) => (
          <Medallion key={String(pick)} icon={icon} colour={colour} />
        ))}
      </div>
      <p>{t("Who will you be? Scan the code to sit down.")}</p>
    </>
  );
}

/** The referee, then each team together. Outside a tournament it is the order of the seats. */
function inTeamOrder({ seats, tournament }: TableInfo): SeatInfo[] {
  const place = (seat: SeatInfo) => tournament?.teams.indexOf(seat.team ?? "") ?? 0;
  return [...seats].sort((a, b) => place(a) - place(b));
}

export function LobbySeats({
  session,
  table,
  lobby,
  you,
  canRead,
}: Props & { you: number | null; canRead: boolean }) {
  const [renaming, setRenaming] = useState(false);
  const info = gameInfo(table.game);
  // Reading the notices fits the list again when they come, since they take some of its room.
  void languageNotices.value;
  const list = useFitted<HTMLOListElement>(wide.value);
  useArrivalSounds(table, lobby);
  if (table.seats.length === 0) return <Nobody lobby={lobby} />;
  return (
    <>
      {/* A crowd scrolls, and has no buttons in it to scroll by. */}
      <ol
        ref={list}
        class="lobby-seats"
        style={stageFor(table.seats.length)}
        tabIndex={table.seats.length > 3 && wide.value ? 0 : undefined}
      >
        {inTeamOrder(table).map((seat) => {
          const card = lobby.characters.find((each) => each.seats.includes(seat.seat));
          const note = lobby.notes[seat.seat];
          const details = [
            seat.team,
            seat.role === "gm" ? refereeTitle(table) : !note && card?.name,
            seat.bot &&
              seat.role === "player" &&
              t("{strength} bot", {
                strength: info?.bots.find((bot) => bot.strength === seat.bot)?.name ?? "",
              }),
            note,
            canRead && seat.is_read_to && t("is read to"),
            isOffline(seat) && (seat.is_reserved ? t("not here yet") : t("offline")),
          ];
          const look = lobby.looks[seat.seat] ?? card ?? plainLook(table, seat);
          return (
            <li key={seat.seat} class={classes(isOffline(seat) && "absent")} style={hue(look.colour)}>
              <span key={look.icon} class="arrival">
                <Portrait figure={look.icon} drawing={look.drawing} />
              </span>
              <div class="grow">
                <p class={classes("one-line", seat.name.length > LONG_NAME && "long-name")}>
                  <b dir="auto">{seat.name}</b> {seat.seat === you && <span class="muted">{t("(you)")}</span>}
                </p>
                <small class="muted">
                  {details.filter((each) => each && each !== seat.name).join(" · ")}
                </small>
              </div>
              {seat.seat === you && (
                <button
                  type="button"
                  class="quiet rename"
                  aria-label={t("Change my name")}
                  onClick={() => setRenaming(true)}
                >
                  <Icon icon="quill-ink" />
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {renaming && <Rename session={session} name={nameOf(table, you)} onClose={() => setRenaming(false)} />}
    </>
  );
}
