import "./file-header.css";
import { t } from "../i18n";
import { LanguageButton } from "../ui/LanguageChoice";
import { editorAddress } from "./api";
import { PageLink } from "./controls";

/** The top of a page that is about one file. Once its kind is known, there is a way to its editor. */
export function FileHeader({ title, name, kind }: { title: string; name: string; kind?: string | null }) {
  return (
    <header class="row library-head file-header">
      <PageLink to="/library">{t("‹ Library")}</PageLink>
      <h1 class="grow" dir="auto">
        {title}
      </h1>
      {kind && <PageLink to={editorAddress(kind, name)}>{t("Edit")}</PageLink>}
      <LanguageButton />
    </header>
  );
}
