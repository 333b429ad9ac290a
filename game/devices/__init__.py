"""Playing one game on several devices.

The page starts with `entry`, `ports` and `cut_off`, and fetches the rest when it is first needed.
"""
