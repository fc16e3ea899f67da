"""Games in browsers: a lobby, a shared screen and a phone for each seat, served by one process."""
