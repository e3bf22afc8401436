import { useState } from "preact/hooks";
import { orToast } from "../../shell/api";
import { go } from "../../shell/router";
import { Dialog } from "../../ui/Dialog";
import { TextForm } from "../../ui/TextForm";
import { change, editorAddress } from "../calls";

export function NewAdventure() {
  const [naming, setNaming] = useState(false);
  const start = async (title: string) => {
    const made = await orToast(change("POST", "/adventure", {}, { title }));
    if (made) go(editorAddress("adventure", made.name));
  };
  return (
    <>
      <button type="button" onClick={() => setNaming(true)}>
        New adventure
      </button>
      {naming && (
        <Dialog title="A new adventure" onClose={() => setNaming(false)}>
          <p>
            You start from a short story about a dragon with hiccups. Its notes show how everything works.
          </p>
          <TextForm label="Title" submit="Start" maxLength={60} capitals="words" focus onSubmit={start} />
        </Dialog>
      )}
    </>
  );
}
