"""What each seat sees, is told and is asked."""
