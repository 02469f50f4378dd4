"""Classes: a teacher's list of pupils, who sign in at the card table with printed keys."""
