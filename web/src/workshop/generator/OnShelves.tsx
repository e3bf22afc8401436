import { useState } from "preact/hooks";
import { editorAddress, play } from "../calls";
import { PageLink, WorkButton } from "../parts";
import { NewDungeon } from "./NewDungeon";

export function NewDungeonOnShelves({ onSaved }: { onSaved(): unknown }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Generate a dungeon
      </button>
      {open && (
        <NewDungeon
          onMade={onSaved}
          next={({ name, game }) => (
            <>
              <PageLink to={editorAddress("quest", name)}>Edit it</PageLink>
              <WorkButton look="primary" work={() => play(game, name)}>
                Play it
              </WorkButton>
            </>
          )}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
