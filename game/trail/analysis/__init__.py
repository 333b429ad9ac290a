"""What a finished trail game says of its players."""
