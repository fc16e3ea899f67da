"""Reads files as they stand in an editor: unsaved, and perhaps not yet YAML."""
