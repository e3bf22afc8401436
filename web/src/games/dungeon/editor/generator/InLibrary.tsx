import { useState } from "preact/hooks";
import { play } from "../../../../api/newGame";
import { t } from "../../../../i18n";
import { editorAddress } from "../../../../library/api";
import { AsyncButton, PageLink } from "../../../../library/controls";
import { Button } from "../../../../ui/Button";
import { NewDungeon } from "./NewDungeon";

export function NewDungeonInLibrary({ onSaved }: { onSaved(): unknown }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button text={t("Generate a dungeon")} onClick={() => setOpen(true)} />
      {open && (
        <NewDungeon
          onMade={onSaved}
          next={({ name, game }, rules) => (
            <>
              <PageLink to={editorAddress("quest", name)}>{t("Edit it")}</PageLink>
              <AsyncButton look="primary" work={() => play(game ?? "", name, { rules })}>
                {t("Play it")}
              </AsyncButton>
            </>
          )}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
