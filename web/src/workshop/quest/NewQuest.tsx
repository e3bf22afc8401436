import { useState } from "preact/hooks";
import { orToast } from "../../shell/api";
import { go } from "../../shell/router";
import { Dialog } from "../../ui/Dialog";
import { TextForm } from "../../ui/TextForm";
import { change, editorAddress } from "../calls";

export function NewQuest() {
  const [naming, setNaming] = useState(false);
  const start = async (title: string) => {
    const made = await orToast(change("POST", "/quest", {}, { title }));
    if (made) go(editorAddress("quest", made.name));
  };
  return (
    <>
      <button type="button" onClick={() => setNaming(true)}>
        New quest
      </button>
      {naming && (
        <Dialog title="A new quest" onClose={() => setNaming(false)}>
          <TextForm label="Title" submit="Start" maxLength={60} capitals="sentences" focus onSubmit={start} />
        </Dialog>
      )}
    </>
  );
}
