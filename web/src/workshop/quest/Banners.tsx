/** What the user must know about where their work is going. */

import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { Problems } from "../Problems";
import { WorkButton } from "../parts";
import type { Keeper } from "./keeper";
import type { OpenQuest } from "./types.gen";

export function SaveState({ keeper }: { keeper: Keeper }) {
  const { file, mustCopy, failure, conflict, isSaved } = keeper;
  const source = file.value.built_in ? "Built in" : "Made elsewhere";
  const atRest = mustCopy.value ? `${source}: a change makes a copy` : `Saved as ${file.value.name}`;
  return (
    <small class="muted one-line" role="status">
      {isSaved ? atRest : failure.value || conflict.value ? "Not saved" : "Saving…"}
    </small>
  );
}

export function Banners({ keeper, opened }: { keeper: Keeper; opened: OpenQuest }) {
  const [listing, setListing] = useState(false);
  const { failure, conflict, stray } = keeper;
  const { left_out } = opened;
  return (
    <div class="quest-banners" role="alert">
      {failure.value && (
        <div class="panel row wrap">
          <p class="grow">
            {failure.value}{" "}
            {!keeper.isSaved && "Your changes are kept here, and will be saved as soon as they can be."}
          </p>
          <WorkButton work={keeper.flush}>Try again</WorkButton>
        </div>
      )}
      {conflict.value && (
        <div class="panel row wrap">
          <p class="grow">
            This quest has been {conflict.value} somewhere else, so your changes are not saved yet.
          </p>
          <WorkButton look="primary" work={keeper.keepMine}>
            Save mine as a copy
          </WorkButton>
          {conflict.value === "changed" && (
            <WorkButton work={keeper.takeTheirs}>Use the other version</WorkButton>
          )}
        </div>
      )}
      {stray && (
        <div class="panel row wrap">
          <p class="grow">This browser has changes to this quest that were never saved.</p>
          <button type="button" class="primary" onClick={() => keeper.bringBack(stray)}>
            Bring them back
          </button>
          <button type="button" onClick={() => keeper.discard(stray)}>
            Throw them away
          </button>
        </div>
      )}
      {left_out.length > 0 && keeper.file.value.name === opened.file.name && (
        <div class="panel row wrap">
          <p class="grow">
            The editor cannot show {counted(left_out.length, "part")} of this file. The file stays as it is,
            and your copy will go without.
          </p>
          <button type="button" onClick={() => setListing(true)}>
            See what
          </button>
        </div>
      )}
      {listing && (
        <Dialog title="Left out of the copy" onClose={() => setListing(false)}>
          <Problems problems={left_out} />
        </Dialog>
      )}
    </div>
  );
}
