import { rulesSeen } from "../api/device";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { LanguageRow } from "../ui/LanguageChoice";
import { Steps } from "../ui/Steps";
import type { Scene } from "./eventPlayer";

const rulesOf = ({ update, ui }: Scene) => ui.style ?? update.table.game;

export function isNewTo(scene: Scene): boolean {
  return !rulesSeen.value.includes(rulesOf(scene));
}

interface Props {
  scene: Scene;
  onClose?(): void;
  /** What “Got it” goes on to. Closing the rules in any other way then leaves them unread. */
  onRead?(): void;
}

export function HowToPlay({ scene, onClose, onRead }: Props) {
  const close = () => {
    if (isNewTo(scene)) rulesSeen.value = [...rulesSeen.value, rulesOf(scene)];
    onClose?.();
    onRead?.();
  };
  return (
    <Dialog title={t("How to play")} onClose={(onRead && onClose) || close}>
      <Steps steps={scene.ui.howToPlay(scene.update.view)} />
      <button type="button" class="primary big" onClick={close}>
        {t("Got it")}
      </button>
      <LanguageRow />
    </Dialog>
  );
}
