import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import type { Passage, View } from "../../types.gen";
import { areaAt, heroOf } from "../common";
import { Goal, Party } from "./Party";
import { Narration } from "./Passages";

export function QuestButton({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const area = areaAt(view.board, heroOf(view, view.you)?.square ?? 0);
  const passages = [
    view.told,
    area && { title: area.name, text: area.text },
    { title: t("The story"), text: view.brief.intro },
  ];
  const distinct = passages.filter(
    (passage, place) =>
      passage?.text && !passages.slice(0, place).some((other) => other?.text.includes(passage.text)),
  ) as Passage[];
  return (
    <>
      <Button icon="scroll-unfurled" class="quest-button" onClick={() => setOpen(true)}>
        <span>
          {t("Quest")} <small>{t("Round {round}", { round: view.counted_round || 1 })}</small>
        </span>
      </Button>
      {open && (
        <Dialog title={t("The quest")} onClose={() => setOpen(false)}>
          <Goal view={view} />
          <Party view={view} />
          {distinct.map((passage) => (
            <Narration key={passage.text} passage={passage} />
          ))}
        </Dialog>
      )}
    </>
  );
}
