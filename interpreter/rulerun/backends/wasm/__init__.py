"""Runs the IR as WebAssembly: the native engine, which plays unwatched games only."""
