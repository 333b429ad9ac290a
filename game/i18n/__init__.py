"""Translation: one .po file for each language, and sentences that wait to be worded."""
