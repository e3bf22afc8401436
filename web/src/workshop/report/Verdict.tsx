import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";

interface Props {
  verdict: string;
  warnings: string[];
  caveat: string;
  children?: ComponentChildren;
}

/** A verdict is a judgement, a colon and its grounds. */
export function Verdict({ verdict, warnings, caveat, children }: Props) {
  const colon = verdict.indexOf(":") + 1;
  return (
    <div class="parchment report-verdict stack">
      <div class="row">
        <Icon icon="scales" />
        <h2>
          {verdict.slice(0, colon)} <span>{verdict.slice(colon)}</span>
        </h2>
      </div>
      {warnings.map((warning) => (
        <p key={warning} class="report-warning row">
          <Icon icon="hazard-sign" /> {warning}
        </p>
      ))}
      {children}
      <small class="muted">{caveat}</small>
    </div>
  );
}
