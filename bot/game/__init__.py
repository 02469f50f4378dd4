"""The rules: a state, an event and the time go in; a new state and facts come out."""
