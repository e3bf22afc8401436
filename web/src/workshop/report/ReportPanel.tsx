import { useState } from "preact/hooks";
import { JobProgress, useJob } from "../../shell/Job";
import type { Report } from "./types.gen";

export type { Report };

interface Props {
  /** A quest or an adventure: one from the library, or a file's text. It is read when the button is pressed. */
  source: { name: string } | { text: string };
  /** A quest's `report.overall.falls` are `{ at: [column, row], count }`, as in the file: the top left is [1, 1]. */
  onReport?(report: Report): void;
}

export function ReportPanel({ source, onReport }: Props) {
  const job = useJob<Report>();
  const [report, setReport] = useState<Report>();
  const run = async () => {
    const made = await job.run("/library/report", source);
    if (!made) return;
    setReport(made);
    onReport?.(made);
  };
  return (
    <section class="report stack" aria-label="Balance report">
      {job.step ? (
        <JobProgress job={job} />
      ) : (
        <button type="button" class="primary" onClick={run}>
          Test the balance
        </button>
      )}
      {report && <h2 class="verdict">{report.verdict}</h2>}
    </section>
  );
}
