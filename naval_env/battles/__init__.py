"""One battle for people: where it starts, how it is played and how it is kept."""
