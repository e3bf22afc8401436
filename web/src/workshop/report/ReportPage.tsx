import { useEffect, useState } from "preact/hooks";
import { ask, messageOf } from "../calls";
import { Waiting } from "../parts";
import type { Shelved } from "../types.gen";
import { FileHead } from "./FileHead";
import { HandicapPanel } from "./HandicapPanel";
import { ReportPanel } from "./ReportPanel";

export function ReportPage({ name }: { name: string }) {
  const [file, setFile] = useState<Shelved>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const find = (files: Shelved[]) => {
      const found = files.find((each) => each.name === name);
      document.title = `Balance of ${found?.title ?? name} · Skullery`;
      setFile(found);
      if (!found) setFailure(`There is nothing in the library called “${name}”.`);
      else setFailure(found.playable ? undefined : `Bots cannot play it yet. ${found.summary}`);
    };
    ask<Shelved[]>("").then(find, (error) => setFailure(messageOf(error)));
  }, [name]);
  const body = () => {
    if (failure)
      return (
        <p class="panel fault" role="alert">
          {failure}
        </p>
      );
    if (!file) return <Waiting>Waking the bots…</Waiting>;
    if (file.kind === "deck") return <HandicapPanel key={file.name} name={file.name} />;
    return <ReportPanel key={file.name} source={{ name: file.name }} atOnce />;
  };
  return (
    <>
      <FileHead title={file?.title ?? "Balance"} name={name} kind={file?.kind} />
      {body()}
    </>
  );
}
