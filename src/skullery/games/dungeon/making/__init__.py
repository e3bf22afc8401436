"""Makes quests: from a seed (`design`), or from another tool's map (`adopting`). Both stock rooms alike."""
