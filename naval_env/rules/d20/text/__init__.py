"""The game in sentences and pictures. None of this is compiled."""
