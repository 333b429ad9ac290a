"""Reading game records from files and links, and writing links. docs/records.md has the format."""
