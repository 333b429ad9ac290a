"""The menu of a table, and the sheets of rules and keys."""
