"""Makes the IR runnable. Only a backend knows its target."""
