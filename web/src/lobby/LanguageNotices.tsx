import { languageNotices } from "../table/languages";
import { Globe } from "../ui/LanguageChoice";

export function LanguageNotices() {
  if (languageNotices.value.length === 0) return null;
  return (
    <div class="language-notices row" role="status">
      <Globe />
      <p class="grow">{languageNotices.value.join(" ")}</p>
    </div>
  );
}
