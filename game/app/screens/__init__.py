"""The views that both games share. All are pure functions from data to markup."""
