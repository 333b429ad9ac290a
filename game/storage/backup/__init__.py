"""Writing all that a device keeps to a file, and merging such a file into a device."""
