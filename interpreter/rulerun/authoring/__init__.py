"""Help with writing rule files, for the language server and the workshop. It works on half-written text."""
