"""A Tiled map as a CSV file for each tile layer, a BMP of its tiles and a TOML of the rest."""
