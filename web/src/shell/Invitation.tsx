import { useEffect, useState } from "preact/hooks";
import { Qr } from "../ui/Qr";
import { call } from "./api";
import type { Session } from "./session";
import type { Link, TableInfo } from "./types.gen";

/** The QR code, the table's code and the address to type. */
export function Invitation({
  session,
  table,
  small,
}: {
  session: Session;
  table: TableInfo;
  small?: boolean;
}) {
  const link = useLink(`/tables/${table.code}/link`, session.feed.value?.socket.connected.value);
  const lead = table.locked ? "Locked. Watch at" : small ? "Join at" : "Scan it, or go to";
  return <Card link={link} lead={lead} code={table.code} small={small} />;
}

export function TournamentInvitation({ code, online }: { code: string; online: boolean }) {
  const link = useLink(`/tables/${code}/link?of_tournament=true`, online);
  return <Card link={link} lead="Find your team at" code={code} />;
}

function useLink(route: string, connected: boolean | undefined): Link | undefined {
  const [link, setLink] = useState<Link>();
  // After a break the laptop may have another address.
  useEffect(() => {
    if (connected) call<Link>(route).then(setLink, () => {});
  }, [route, connected]);
  return link;
}

function Card({ link, lead, code, small }: { link?: Link; lead: string; code: string; small?: boolean }) {
  const address = link && new URL(link.url).host;
  return (
    <div class={small ? "invitation small" : "invitation"}>
      {link && <Qr rows={link.qr} label={`QR code for ${link.url}`} />}
      <div>
        <p class="muted">{lead}</p>
        <p class="address">{address}</p>
        <p class="code">
          <span class="unseen">Table code </span>
          {code}
        </p>
        {!small && address?.startsWith("127.") && (
          <p class="muted unreachable">
            Only this computer can reach this address. For phones, connect it to the Wi-Fi.
          </p>
        )}
      </div>
    </div>
  );
}
