"""The compiler, one folder for each stage: syntax, declare, check, lower. It knows no target."""
