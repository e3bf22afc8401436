import { Dialog } from "../ui/Dialog";
import { TextForm } from "../ui/TextForm";
import { LONGEST_NAME } from "./Join";
import type { Session } from "./session";

export function Rename({ session, name, onClose }: { session: Session; name: string; onClose(): void }) {
  return (
    <Dialog title="Change my name" onClose={onClose}>
      <TextForm
        label="Your name"
        submit="Change"
        initial={name}
        maxLength={LONGEST_NAME}
        capitals="words"
        focus
        onSubmit={async (typed) => (await session.rename(typed)) && onClose()}
      />
    </Dialog>
  );
}
