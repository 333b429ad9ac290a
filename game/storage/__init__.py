"""All that is kept between visits. Start with `storage.Storage`, and see docs/storage.md."""
