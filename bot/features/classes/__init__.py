"""Classes: a roster with keys, and how it has done in its sets. They live at the card table."""
