"""Language: the wording that chat and web share, reading what is typed, and pictures."""
