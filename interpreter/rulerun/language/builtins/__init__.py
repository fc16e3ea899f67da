"""The built-ins, which are written in the effect language itself: see the folder `prelude`."""
