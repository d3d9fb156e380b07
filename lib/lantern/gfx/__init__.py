"""All that a view draws with, on displayio."""
