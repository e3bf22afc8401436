import { LEVELS } from "./parts";
import type { DeckPage } from "./types.gen";

export interface Filter {
  page: number;
  search: string;
  level?: number;
  category?: string;
  faulty?: boolean;
}

interface Props {
  deck: DeckPage;
  filter: Filter;
  onChange(part: Partial<Filter>): void;
}

export function Filters({ deck, filter, onChange }: Props) {
  // The chosen category stays on offer after its last card has gone.
  const categories = [...new Set([...deck.categories, ...(filter.category ? [filter.category] : [])])];
  return (
    <div class="filters">
      <input
        type="search"
        aria-label="Search the cards"
        placeholder="Search the cards"
        value={filter.search}
        maxLength={200}
        onInput={(event) => onChange({ search: event.currentTarget.value })}
      />
      {categories.length > 0 && (
        <select
          aria-label="Show a category"
          value={filter.category ?? ""}
          onChange={(event) => onChange({ category: event.currentTarget.value || undefined })}
        >
          <option value="">Every category</option>
          {categories.map((category) => (
            <option key={category} value={category}>
              {category}
            </option>
          ))}
        </select>
      )}
      <div class="by-level">
        {LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            aria-pressed={level === filter.level}
            onClick={() => onChange({ level: level === filter.level ? undefined : level })}
          >
            Level {level} <small>{deck.levels[level - 1]?.toLocaleString("en-GB")}</small>
          </button>
        ))}
      </div>
      {(deck.faulty > 0 || filter.faulty) && (
        <button
          type="button"
          class={filter.faulty ? undefined : "bad"}
          aria-pressed={Boolean(filter.faulty)}
          onClick={() => onChange({ faulty: !filter.faulty })}
        >
          {deck.faulty} to mend
        </button>
      )}
    </div>
  );
}
