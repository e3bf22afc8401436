/** A game master's list of all that may happen, each with a button that makes it happen now. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes, wide } from "../../../../ui/browser/screen";
import { Confirm, Dialog } from "../../../../ui/Dialog";
import { listed } from "../../../../ui/words";
import type { TriggerWords } from "../../types.gen";
import { captioned, type Props } from "../common";

export function TriggersButton({ game: { view, act } }: { game: Props }) {
  const [open, setOpen] = useState(false);
  const [asked, ask] = useState<TriggerWords>();
  const [backstage, triggers] = [view.plot?.backstage, view.secrets?.triggers ?? []];
  if (!view.is_gm || !backstage || triggers.length === 0) return null;
  const isDone = ({ number, repeats }: TriggerWords) => !repeats && backstage.fired.includes(number);
  const fire = async (trigger: number) => (await act({ type: "fire", trigger })) && setOpen(false);
  return (
    <>
      <Button
        icon="lever"
        class="triggers-button"
        aria-label={t("Triggers")}
        text={wide.value ? t("Triggers") : undefined}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("What may happen")} roomy onClose={() => setOpen(false)}>
          <p class="muted">
            {backstage.flags.length > 0
              ? t("Flags that are set: {flags}.", { flags: listed(backstage.flags) })
              : t("No flag is set.")}
          </p>
          <ul class="wares">
            {[...triggers.filter((each) => !isDone(each)), ...triggers.filter(isDone)].map((trigger) => {
              const left = backstage.rounds_left[trigger.number];
              return (
                <li key={trigger.number} class={classes("ware trigger", isDone(trigger) && "done")}>
                  <p class="grow" id={`trigger-${trigger.number}`} dir="auto">
                    <b>{trigger.name ? captioned(trigger.name, trigger.when) : trigger.when}</b>{" "}
                    {left && <em>{t("{left, plural, one {this round} other {in # rounds}}", { left })}</em>}
                    <small>{trigger.does}</small>
                  </p>
                  {isDone(trigger) ? (
                    <em>{t("Fired")}</em>
                  ) : (
                    <Button
                      text={t("Set off")}
                      aria-describedby={`trigger-${trigger.number}`}
                      onClick={() => ask(trigger)}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
      {asked && (
        <Confirm
          title={asked.ends ? t("End the quest now?") : t("Make it happen now?")}
          text={asked.does}
          yes={t("Fire it")}
          onYes={() => fire(asked.number)}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
