"""What is kept between visits, on any store of texts by key. docs/storage.md has the formats."""
