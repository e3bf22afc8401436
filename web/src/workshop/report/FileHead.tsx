import "./head.css";
import { editorAddress } from "../calls";
import { PageLink } from "../parts";

/** The top of a page that is about one file. Once its kind is known, there is a way to its editor. */
export function FileHead({ title, name, kind }: { title: string; name: string; kind?: string | null }) {
  return (
    <header class="row workshop-head file-head">
      <PageLink to="/library">‹ Library</PageLink>
      <h1 class="grow" dir="auto">
        {title}
      </h1>
      {kind && <PageLink to={editorAddress(kind, name)}>Edit</PageLink>}
    </header>
  );
}
