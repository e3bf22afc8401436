import { useState } from "preact/hooks";
import { draftOf, keepDraft } from "./browser/drafts";
import { useKept } from "./hooks/useKept";

interface Props {
  label: string;
  submit: string;
  onSubmit: (text: string) => unknown;
  initial?: string;
  maxLength?: number;
  focus?: boolean;
  capitals?: "words" | "characters" | "sentences";
  /** The name under which half-typed text is kept. */
  draft?: string;
}

/** One line of text and a button. It stays disabled while `onSubmit` is under way. */
export function TextForm({
  label,
  submit,
  onSubmit,
  initial = "",
  maxLength,
  focus,
  capitals,
  draft,
}: Props) {
  const [text, setText] = useKept(draft ?? "text", draftOf(draft) ?? initial);
  const [busy, setBusy] = useState(false);
  const [grabFocus] = useState(() => (input: HTMLInputElement | null) => {
    if (!focus) return;
    queueMicrotask(() => {
      input?.focus();
      // Typing goes on after a draft, and replaces a suggestion.
      if (draftOf(draft)) input?.setSelectionRange(input.value.length, input.value.length);
      else input?.select();
    });
  });
  const send = async (event: Event) => {
    event.preventDefault();
    if (busy || !text.trim()) return;
    setBusy(true);
    if (await onSubmit(text.trim())) keepDraft(draft, "");
    setBusy(false);
  };
  return (
    <form class="row" onSubmit={send}>
      <input
        ref={grabFocus}
        class="grow"
        type="text"
        aria-label={label}
        placeholder={label}
        value={text}
        maxLength={maxLength}
        dir="auto"
        autocomplete="off"
        autocapitalize={capitals}
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          keepDraft(draft, value);
        }}
      />
      <button type="submit" class="primary" disabled={busy || !text.trim()}>
        {submit}
      </button>
    </form>
  );
}
