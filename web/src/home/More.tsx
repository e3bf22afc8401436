/** What an owner seldom needs. */

import { useState } from "preact/hooks";
import { ownerKey } from "../api/device";
import { catalogue } from "../api/gameList";
import { call, orToast } from "../api/http";
import type { Link } from "../api/types.gen";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Qr } from "../ui/Qr";
import { go } from "../ui/router";
import { JoinForm } from "./JoinForm";
import { Offer } from "./Offer";
import { runYourself } from "./runYourself";

export function More({ onClose }: { onClose(): void }) {
  const [link, setLink] = useState<Link>();
  const games = catalogue.value?.games ?? [];
  return (
    <Dialog title={t("More")} onClose={onClose}>
      {games
        .filter((game) => game.has_gm)
        .map((game) => (
          <Offer
            key={game.name}
            icon={game.icon}
            title={t("Run it yourself: {title}", { title: game.title })}
            about={t("You are the game master, in place of the computer.")}
            onChoose={() => orToast(runYourself(game.name))}
          />
        ))}
      {games
        .filter((game) => game.has_tournaments)
        .map((game) => (
          <Offer
            key={game.name}
            icon="laurels-trophy"
            title={t("Run a tournament")}
            about={game.title}
            onChoose={() => go("/cup")}
          />
        ))}
      <Offer
        icon="smartphone"
        title={t("Run Skullery from a phone or tablet")}
        about={t("Start games from the sofa.")}
        onChoose={async () => setLink(await orToast(call<Link>("/pairings", ownerKey.value, {})))}
      />
      <h3>{t("Join a table")}</h3>
      <JoinForm />
      {link && (
        <Dialog title={t("Pair your phone or tablet")} onClose={() => setLink(undefined)}>
          <p>
            {t(
              "The device that scans this can make and run tables, so keep it from the players. It works once, for 15 minutes.",
            )}
          </p>
          <div class="pairing">
            <Qr rows={link.qr} label={t("QR code of the pairing link")} />
          </div>
          <p class="muted centred">{link.url}</p>
        </Dialog>
      )}
    </Dialog>
  );
}
