"""How a host and its guests keep one game in step."""
