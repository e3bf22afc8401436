/** Parts that the player's and the game master's screens share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { bundled } from "../../ui/bundled";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Props } from "./common";
import { FolioSheet } from "./folio/Folio";
import { LevelUp } from "./folio/LevelUp";
import { VendorBook } from "./folio/VendorBook";
import { Picture } from "./Offers";
import { PuzzleInHand } from "./Puzzle";
import type { HeroView } from "./types.gen";

interface OpenerProps {
  icon: string;
  label: string;
  title?: string;
  look?: "picture" | "deed" | "deed primary";
  roomy?: boolean;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opener({ icon, label, title = label, look = "picture", roomy, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon icon={icon} />
        {label}
      </button>
      {open && (
        <Dialog title={title} roomy={roomy} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface Held {
  game: Props;
  hero: HeroView;
  look?: OpenerProps["look"];
}

export function FolioButton({ game, hero, look }: Held) {
  return (
    <Opener icon="knapsack" label="Folio" title={`${hero.folio.name}’s folio`} look={look} roomy>
      {() => <FolioSheet view={game.view} hero={hero} act={game.act} code={game.table.code} />}
    </Opener>
  );
}

/** Until the points and spells of a new level have been picked. */
export function LevelUpButton({ game, hero }: Held) {
  if (hero.folio.points + hero.sheet.spells_to_pick <= 0) return null;
  return (
    <Opener icon="upgrade" label="Level up!">
      {() => <LevelUp view={game.view} hero={hero} act={game.act} />}
    </Opener>
  );
}

export function ShopButton({ game, hero, look }: Held) {
  const { vendor, fight } = game.view;
  if (!vendor || fight) return null;
  return (
    <Opener
      icon={bundled(vendor.icon)}
      label="Go shopping"
      title={`${hero.folio.name} goes shopping`}
      look={look}
      roomy
    >
      {() => <VendorBook view={game.view} hero={hero} act={game.act} />}
    </Opener>
  );
}

export function PuzzleButton({ game, hero, look }: Omit<Held, "hero"> & { hero?: HeroView }) {
  const { puzzle } = game.view;
  if (!puzzle) return null;
  return (
    <Opener icon="jigsaw-piece" label="Puzzle card" look={look}>
      {() => <PuzzleInHand game={game} puzzle={puzzle} hero={hero} />}
    </Opener>
  );
}

export function PageOrMap({ showing, show }: { showing: "page" | "map"; show(what: "page" | "map"): void }) {
  return (
    <span class="page-or-map">
      {showing === "page" ? (
        <Picture icon="treasure-map" label="Map" onClick={() => show("map")} />
      ) : (
        <Picture icon="open-book" label="Story" onClick={() => show("page")} />
      )}
    </span>
  );
}
