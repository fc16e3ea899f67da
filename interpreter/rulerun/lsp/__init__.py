"""The language server: a thin front on `authoring`, for any editor that speaks the Language Server Protocol."""
