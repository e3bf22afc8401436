import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { areaAt, heroOf } from "./common";
import { Goal, Party } from "./Party";
import { Narration } from "./Passages";
import type { Passage, View } from "./types.gen";

export function QuestButton({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const area = areaAt(view.board, heroOf(view, view.you)?.square ?? 0);
  const passages = [
    view.told,
    area && { title: area.name, text: area.text },
    { title: "The story", text: view.brief.intro },
  ];
  const distinct = passages.filter(
    (passage, place) =>
      passage?.text && !passages.slice(0, place).some((other) => other?.text.includes(passage.text)),
  ) as Passage[];
  return (
    <>
      <button type="button" class="quest-button" onClick={() => setOpen(true)}>
        <Icon icon="scroll-unfurled" />
        <span>
          Quest <small>Round {view.round || 1}</small>
        </span>
      </button>
      {open && (
        <Dialog title="The quest" onClose={() => setOpen(false)}>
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
