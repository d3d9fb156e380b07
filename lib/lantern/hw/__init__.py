"""The drivers: the only code that touches pins and storage."""
