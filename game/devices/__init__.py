"""Playing on several devices in one room. The page fetches this only when it is asked for."""
