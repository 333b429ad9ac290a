"""All that a device keeps as a file, and that file added to what another device keeps."""
