import { useState } from "preact/hooks";

interface Props {
  label: string;
  submit: string;
  onSubmit: (text: string) => unknown;
  initial?: string;
  maxLength?: number;
  focus?: boolean;
  capitals?: "words" | "characters" | "sentences";
}

/** One line of text and a button. It stays disabled while `onSubmit` is under way. */
export function TextForm({ label, submit, onSubmit, initial = "", maxLength, focus, capitals }: Props) {
  const [text, setText] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [grabFocus] = useState(() => (input: HTMLInputElement | null) => {
    if (!focus) return;
    queueMicrotask(() => {
      input?.focus();
      input?.select();
    });
  });
  const send = async (event: Event) => {
    event.preventDefault();
    if (busy || !text.trim()) return;
    setBusy(true);
    await onSubmit(text.trim());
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
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={busy || !text.trim()}>
        {submit}
      </button>
    </form>
  );
}
