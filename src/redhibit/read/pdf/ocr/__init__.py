"""Pictures of pages as words and rules, for the same layout code that text pages go through."""
