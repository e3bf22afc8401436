/** A long job on the server, such as a balance report: see server/jobs.py. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { toast } from "../ui/Toasts";
import { ownerKey } from "./device";
import { request } from "./http";

interface Step {
  share: number;
  doing: string;
}

type Line<T> = Step | { result: T } | { error: string };

export interface Job<T> {
  /** Null unless it is under way. */
  step: Step | null;
  /** Undefined if it was cancelled, or failed and has said why. */
  run(route: string, body: unknown): Promise<T | undefined>;
  cancel(): void;
}

async function* linesOf<T>(response: Response): AsyncGenerator<Line<T>> {
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}

export function useJob<T>(): Job<T> {
  const [step, setStep] = useState<Step | null>(null);
  const current = useRef<AbortController | null>(null);
  const cancel = () => current.current?.abort();
  useEffect(() => cancel, []);
  const run = async (route: string, body: unknown) => {
    cancel();
    const mine = new AbortController();
    current.current = mine;
    setStep({ share: 0, doing: t("Starting…") });
    let ending: Line<T> = { error: t("Skullery stopped answering. Try again.") };
    try {
      const headers = { "Content-Type": "application/json", Authorization: `Bearer ${ownerKey.value}` };
      const init = { method: "POST", headers, body: JSON.stringify(body), signal: mine.signal };
      for await (const line of linesOf<T>(await request(`/api${route}`, init))) {
        if ("share" in line) setStep(line);
        else ending = line;
      }
    } catch {
      // A cancel, or a lost connection: `ending` says what is needed.
    }
    if (current.current === mine) setStep(null);
    if (mine.signal.aborted) return undefined;
    if ("result" in ending) return ending.result;
    toast(ending.error);
    return undefined;
  };
  return { step, run, cancel };
}

export function JobProgress({ job }: { job: Job<unknown> }) {
  if (!job.step) return null;
  return (
    <div class="job row">
      <label class="grow">
        <span class="muted">{job.step.doing}</span>
        <progress value={job.step.share} />
      </label>
      <button type="button" onClick={job.cancel}>
        {t("Cancel")}
      </button>
    </div>
  );
}
