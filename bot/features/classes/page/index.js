// Classes have their screens among those of sets.
