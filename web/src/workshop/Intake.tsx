import { useRef, useState } from "preact/hooks";
import { orToast } from "../shell/api";
import { go } from "../shell/router";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { TextForm } from "../ui/TextForm";
import { NewAdventure } from "./adventure/NewAdventure";
import { change, editorAddress } from "./calls";
import { NewDungeonOnShelves } from "./generator/OnShelves";
import { NewQuest } from "./quest/NewQuest";

/** The ways to bring or start something of one's own. */
export function Intake({ onFiles, onSaved }: { onFiles(files: File[]): void; onSaved(): unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  const [naming, setNaming] = useState(false);
  const start = async (title: string) => {
    const made = await orToast(change("POST", "/deck", {}, { title }));
    if (made) go(editorAddress("deck", made.name));
  };
  return (
    <section class="panel intake">
      <Icon icon="spell-book" />
      <div class="grow">
        <h2>Bring your own</h2>
        <p>Drop a file anywhere on this page. You see what is in it before it is saved.</p>
        <p class="muted">
          Spreadsheets, Kahoot, Anki, Open Trivia DB, GIFT, Watabou and donjon maps, or Skullery’s own decks,
          quests and adventures.
        </p>
      </div>
      <div class="row wrap">
        <button type="button" class="primary" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <button type="button" onClick={() => setNaming(true)}>
          New deck
        </button>
        <NewQuest />
        <NewAdventure />
        <NewDungeonOnShelves onSaved={onSaved} />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {naming && (
        <Dialog title="A new deck" onClose={() => setNaming(false)}>
          <TextForm
            label="Title"
            submit="Start"
            maxLength={100}
            capitals="sentences"
            focus
            onSubmit={start}
          />
        </Dialog>
      )}
    </section>
  );
}
