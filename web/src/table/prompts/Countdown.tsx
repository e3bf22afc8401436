import { useEffect, useState } from "preact/hooks";
import type { Countdown as Limit } from "../../api/types.gen";
import { t } from "../../i18n";
import { classes } from "../../ui/browser/screen";
import { Icon } from "../../ui/icons/Icon";

const TICK_MS = 250;
const URGENT_SECONDS = 5;

export function Countdown({ countdown, clockOffset }: { countdown: Limit; clockOffset: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { seconds, ends_at } = countdown;
  const left =
    ends_at === null ? seconds : Math.min(seconds, Math.max(0, ends_at - Date.now() / 1000 - clockOffset));
  return (
    <div class={classes("countdown", left <= URGENT_SECONDS && "urgent")} role="timer">
      <Icon icon="hourglass" />
      <span class="fuse">
        <span style={{ width: `${(100 * left) / seconds}%` }} />
      </span>
      {ends_at === null ? t("Paused") : t("{seconds} s", { seconds: Math.ceil(left) })}
    </div>
  );
}
