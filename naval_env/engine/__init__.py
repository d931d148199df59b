"""Many battles at once, on the compiled rules. Nothing outside this folder indexes a raw record."""
