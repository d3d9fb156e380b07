"""Turn other programs' files into the formats that a board reads."""
