/** What the editor has to say: of saving, and of the text's problems. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import { counted } from "../../ui/words";
import { WorkButton } from "../parts";
import type { Desk } from "./desk";
import type { Draft } from "./draft";

export function SaveState({ draft }: { draft: Draft }) {
  const { state } = draft.saving.value;
  const { built_in, name } = draft.file.value;
  const saved = built_in ? "Built in: a change makes a copy" : `Saved as ${name}`;
  return (
    <p class={classes("one-line", state === "saved" || state === "saving" ? "muted" : "fault")}>
      {state === "saved" ? saved : state === "saving" ? "Saving…" : "Not saved"}
    </p>
  );
}

export function SaveTrouble({ draft, onTheirs }: { draft: Draft; onTheirs(text: string): void }) {
  const saving = draft.saving.value;
  if (!("why" in saving)) return null;
  return (
    <div class="panel row wrap save-trouble" role="alert">
      <p class="grow">
        <b class="fault">Not saved.</b> {saving.why} Your text is safe in this browser.
      </p>
      {saving.state === "failed" ? (
        <WorkButton work={() => draft.save()}>Try again</WorkButton>
      ) : (
        <div class="row wrap">
          <WorkButton look="primary" work={() => draft.save(true)}>
            Save mine as a copy
          </WorkButton>
          {saving.state === "conflict" && (
            <WorkButton work={() => draft.takeTheirs().then(onTheirs)}>Load the other version</WorkButton>
          )}
        </div>
      )}
    </div>
  );
}

export function ProblemList({ desk, children }: { desk: Desk; children: ComponentChildren }) {
  const [proof, failure] = [desk.proof.value, desk.failure.value];
  const problems = proof?.problems ?? [];
  const verdict = () => {
    if (failure) return `Not checked. ${failure}`;
    if (!proof) return "Checking…";
    if (problems.length === 0) return "No problems.";
    return `${counted(problems.length, "problem")}. It ${proof.playable ? "can still be played" : "cannot be played yet"}.`;
  };
  const isFine = !failure && proof && problems.length === 0;
  return (
    <div class="proof">
      <div class="row">
        <p
          class={classes("grow proof-verdict", isFine ? "fine" : (proof || failure) && "fault")}
          role="status"
        >
          {isFine && <Icon icon="check-mark" />} {verdict()}
        </p>
        {children}
      </div>
      {problems.length > 0 && (
        <ul aria-label="Problems">
          {problems.map(({ line, message }, at) => (
            <li key={at}>
              <button type="button" onClick={() => desk.code?.goToLine(line, true)}>
                {line !== null && <b class="fault">Line {line}</b>} <span>{message}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
