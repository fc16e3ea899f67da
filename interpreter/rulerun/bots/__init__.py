"""Players that know only what their seat is shown."""
