"""The files that people type, their models, and the way between a sheet and a state."""
