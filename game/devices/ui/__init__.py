"""The sheets and pictures for playing on several devices."""
