import { Dialog } from "../ui/Dialog";
import { Steps } from "../ui/Steps";
import { rulesSeen } from "./device";
import type { Scene } from "./director";

export function isNewTo({ update }: Scene): boolean {
  return !rulesSeen.value.includes(update.table.game);
}

export function HowToPlay({ scene, onClose }: { scene: Scene; onClose?: () => void }) {
  const close = () => {
    if (isNewTo(scene)) rulesSeen.value = [...rulesSeen.value, scene.update.table.game];
    onClose?.();
  };
  return (
    <Dialog title="How to play" onClose={close}>
      <Steps steps={scene.ui.howToPlay} />
      <button type="button" class="primary big" onClick={close}>
        Got it
      </button>
    </Dialog>
  );
}
