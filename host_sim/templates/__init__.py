"""What `lantern new` copies."""
