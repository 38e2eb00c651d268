"""Named rewrite rules, and the search that picks among their results."""
