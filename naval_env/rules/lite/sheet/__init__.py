"""The sheet, and the way between it and a state. None of this is compiled."""
