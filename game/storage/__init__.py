"""What is kept between visits. docs/storage.md has the formats, and `storage.py` is the way in."""
