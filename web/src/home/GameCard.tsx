/** A game on the home page. One tap opens its lobby, where every other choice is made. */

import { useState } from "preact/hooks";
import { orToast } from "../api/http";
import { play } from "../api/newGame";
import type { GameInfo } from "../api/types.gen";
import { t } from "../i18n";
import { Icon, Medallion } from "../ui/icons/Icon";

export function GameCard({ game }: { game: GameInfo }) {
  const [busy, setBusy] = useState(false);
  const title = `box-${game.name}`;
  const open = async () => {
    setBusy(true);
    await orToast(play(game.name));
    setBusy(false);
  };
  return (
    <li class="parchment box">
      <Medallion icon={game.icon} />
      <h2 id={title}>{game.title}</h2>
      <p class="blurb">{game.blurb}</p>
      <p class="muted">{game.who}</p>
      <button type="button" class="primary" disabled={busy} aria-describedby={title} onClick={open}>
        <Icon icon="play-button" /> {t("Play")}
      </button>
    </li>
  );
}
