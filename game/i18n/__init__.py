"""Translation: the .po files, their compiler, and the texts that views are worded with."""
